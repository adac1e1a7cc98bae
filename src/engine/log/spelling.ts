/** Equal for texts that differ only in spacing or in the case of words. Short codes such as E and e differ. */
export function spellingKey(text: string): string {
  const spaced = text.normalize("NFKC").replace(/\s+/g, " ");
  return /\p{L}{3}/u.test(spaced) ? spaced.toLowerCase() : spaced;
}
