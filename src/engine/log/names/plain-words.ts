/** Without accents or capitals, so that "Enfermería" and "ENFERMERIA" are one word. */
export function plain(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").normalize().toLowerCase();
}

/** The runs of letters, as plain words. "nurseID_2" has "nurse" and "id". */
export function plainWords(text: string): string[] {
  return plain(text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")).match(/\p{L}+/gu) ?? [];
}

/** Scripts that put no space between words, or whose words are a character or two long. */
export const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;
