// How much one word looks like a slip for another. Most slips are one letter swapped, dropped, added or changed, and
// they seldom touch the first letter, whereas short real words often differ by just one.
import { distance } from "fastest-levenshtein";

const KEYBOARD = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const SOUND_ALIKE = ["aeiouy", "cks", "sz", "mn"];
const ROMAN_NUMBER = /^[ivx]+$/;
const NEVER = Number.NEGATIVE_INFINITY;

const withoutAccents = (word: string): string => word.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
const withoutDoubles = (word: string): string => word.replace(/(.)\1+/gu, "$1");
const lettersOf = (word: string): string => [...word].sort().join("");

function areNeighbours(a: string, b: string): boolean {
  const [[rowA, keyA], [rowB, keyB]] = [a, b].map((letter) => {
    const row = KEYBOARD.findIndex((keys) => keys.includes(letter));
    // Each row is set half a key to the right of the one above.
    return [row, row < 0 ? Number.NaN : KEYBOARD[row].indexOf(letter) + row / 2];
  });
  return Math.abs(rowA - rowB) <= 1 && Math.abs(keyA - keyB) <= 1;
}

function pointsForEdit(rare: string, common: string): number {
  if (withoutDoubles(rare) === withoutDoubles(common) || rare === `${common}s` || common === `${rare}s`)
    return 3;
  const edits = distance(rare, common);
  // A leading "a" makes the opposite: septic, aseptic.
  if (edits > 2 || rare === `a${common}` || common === `a${rare}`) return NEVER;
  let at = 0;
  while (rare[at] === common[at]) at++;
  if (rare === common.slice(0, at) + common[at + 1] + common[at] + common.slice(at + 2)) return 4;

  const forPlace = at === 0 ? -3 : 0;
  const isOnlyLength = Math.abs(rare.length - common.length) === edits;
  // Two more letters at the end make another word: intern, internet.
  if (edits === 2 && at === Math.min(rare.length, common.length)) return NEVER;
  if (edits === 2) return isOnlyLength || lettersOf(rare) === lettersOf(common) ? forPlace - 1 : NEVER;
  if (isOnlyLength) return forPlace + 2;
  const [typed, meant] = [rare[at], common[at]];
  const isEasy =
    areNeighbours(typed, meant) ||
    SOUND_ALIKE.some((sounds) => sounds.includes(typed) && sounds.includes(meant));
  return forPlace + (isEasy ? 1 : -1);
}

/** From -1 for four letters to 3 for ten. An ending that both have does not count: walking and waking are short. */
function pointsForLength(rare: string, common: string): number {
  const letters = common.length - (rare.endsWith("ing") && common.endsWith("ing") ? 3 : 0);
  return [5, 6, 8, 10].filter((least) => letters >= least).length - 1;
}

/** More for a likelier slip, and minus infinity where it cannot be one. Both words are in lower case. */
export function slipPoints(rareWord: string, commonWord: string): number {
  const [rare, common] = [rareWord, commonWord].map(withoutAccents);
  // "Release A" and "Release B", or "gloves on" and "gloves off", differ on purpose.
  if (common.length <= 3 || /\d/.test(rare + common) || ROMAN_NUMBER.test(common)) return NEVER;
  const hasLostItsVowel = /^[b-df-hj-np-tv-xz]+$/.test(rare) && /[aeiou]/.test(common);
  return pointsForEdit(rare, common) + pointsForLength(rare, common) + Number(hasLostItsVowel);
}
