// What one value looks like: a name, an address, a code.
import NAMES from "./person-names.json" with { type: "json" };
import { plain, plainWords, UNSPACED } from "./plain-words";
import { isHonorific, isOrdinaryWord, isPersonWord } from "./vocabulary";

const MOST_WORDS_IN_A_NAME = 4;
const CAPITALISED = String.raw`\p{Lu}[\p{Ll}\p{M}'’]+(?:-?\p{Lu}[\p{Ll}\p{M}]+)?`;
const INITIAL = String.raw`\p{Lu}\.?`;
const PARTICLES = "(?:(?:van|von|de[nrl]?|d[aiu]|la|bin|al) )*";
const FULL_NAME = new RegExp(
  `^(?:(?:${CAPITALISED},? |${INITIAL} ?){1,2}${PARTICLES}${CAPITALISED}|\\p{Lu}{3,},? ${CAPITALISED}|${CAPITALISED},? \\p{Lu}\\.|(?:\\p{Lu}\\. ?){2,3})$`,
  "u",
);

let known: Set<string> | undefined;

export function isListed(word: string): boolean {
  known ??= new Set(NAMES.split(" "));
  return known.has(word);
}

/** How many of its words are known names. None, if it is too long for a name or has an ordinary word or a digit. */
export function knownNamesIn(value: string): number {
  const words = plainWords(value);
  if (/\d/.test(value) || words.length > MOST_WORDS_IN_A_NAME) return 0;
  const names = words.filter(isListed).length;
  // "Ann Ward" is a name, and "Victoria Ward" may be; "Oral care" is not.
  if (words.some((word) => isOrdinaryWord(word) && !isListed(word)) || words.every(isOrdinaryWord)) return 0;
  if (names > 0 || !UNSPACED.test(value)) return names;
  // The surname comes first, with no space after it.
  const whole = words.join("");
  return Number(
    whole.length <= 5 && [1, 2, 3].some((end) => end < whole.length && isListed(whole.slice(0, end))),
  );
}

const isName = (word: string) => isListed(word) && !isOrdinaryWord(word);

/** Two names side by side, anywhere in the text: "Bed 1 - Priya Patel", "priya.patel2". If both are capitalised, one need be known. */
export function hasFullName(value: string): boolean {
  return [...value.matchAll(/(?<!\p{L})(\p{L}{2,})(?=(?:, |[ ._])(\p{L}{2,}))/gu)].some(([, ...pair]) => {
    const words = pair.map(plain);
    const areCapitalised = pair.every((word) => /^\p{Lu}\p{Ll}/u.test(word));
    return words.every(isName) || (areCapitalised && isName(words[0]) && !isOrdinaryWord(words[1]));
  });
}

/** "spoke with Priya about going home" */
export function hasNameInASentence(value: string): boolean {
  return [...value.matchAll(/(?<=(?:^| )\p{Ll}+ )\p{Lu}\p{Ll}{2,}(?=(?:['’]s)? \p{Ll}|[.,!]|$)/gu)].some(
    ([word]) => isName(plain(word)) && value.split(" ").length > 3,
  );
}

/** "Alder Example", "Example, A.", "A.E." */
export const isWrittenAsAName = (value: string): boolean => FULL_NAME.test(value);

/** "Mrs Example", anywhere in the text. */
export function hasTitledName(value: string): boolean {
  return [...value.matchAll(/(\p{L}+)\.? (?=(\p{Lu}\p{Ll}+))/gu)].some(
    ([, title, name]) => isHonorific(plain(title)) && !isOrdinaryWord(plain(name)),
  );
}

/** "Nurse 3", "Resource21", "Patient B". */
export function isNumberedPerson(value: string): boolean {
  const [, stem] = /^(\p{L}{3,}?|\P{ASCII}+?)(?:[ _#-]*\d+|[ _-]\p{Lu})$/u.exec(value) ?? [];
  return stem !== undefined && isPersonWord(plain(stem));
}

export const isContact = (value: string): boolean =>
  /\S@\S+\.\p{L}{2}|^\+\d[\d ()-]{7,}$|^\(?0\d{1,4}\)? (?:\d ?){6,9}$|^\(\d{3}\) ?\d{3}-\d{4}$/u.test(value);

/** "P017", "R_13_1C", "943 476 5919": letters that mean nothing, and digits enough to tell people apart. */
export function isCode(value: string): boolean {
  if (/^\d[\d -]{5,}\d$/.test(value)) return !/^\d{1,4}-\d\d?-\d{1,4}$/.test(value) && !value.endsWith("000");
  return (
    /^(?:\p{L}{1,4}[_/-]?\d[\p{L}\d_/-]*|0\d+|\d{6,}-?\d*\p{Lu}\d*|[\da-f-]{16,})$/u.test(value) &&
    /\d.*\d/.test(value) &&
    !plainWords(value).some((word) => word.length > 2 && isOrdinaryWord(word))
  );
}

/** Yes or no, a role, or a phrase of ordinary words. */
export function isOrdinary(value: string): boolean {
  return (
    /^(?:[01yn]|ja|nein|oui|non|s[ií])$/i.test(value) ||
    (/^\D+$/.test(value) && plainWords(value).every(isOrdinaryWord))
  );
}
