import { distance } from "fastest-levenshtein";
import { appendTo } from "../../maps";
import { countUses } from "../fold";

export type NearSpellings = { rare: string[]; common: string };

const MOST_COMPARED = 600;

/** Names that look like misspellings of a commoner one. They are only ever suggested. */
export function nearSpellings(texts: string[], codes: Uint16Array | Uint32Array): NearSpellings[] {
  if (texts.length > MOST_COMPARED) return [];
  const uses = countUses(codes, texts.length);
  const names = texts
    .map((text, code) => ({ text, uses: uses[code], words: text.toLowerCase().split(/[\s_\-./]+/) }))
    .filter(({ text }) => /\p{L}{3}/u.test(text) && text.length <= 80)
    .sort((a, b) => b.uses - a.uses);
  const groups = new Map<string, string[]>();
  const matched = new Set<string>();
  names.forEach((name, n) => {
    const common = names
      .slice(0, n)
      .find((other) => !matched.has(other.text) && isMisspellingOf(name, other));
    if (!common) return;
    matched.add(name.text);
    appendTo(groups, common.text, name.text);
  });
  return [...groups].map(([common, rare]) => ({ common, rare }));
}

type Name = { text: string; uses: number; words: string[] };

function isMisspellingOf(rare: Name, common: Name): boolean {
  const [a, b] = [rare.words.join(""), common.words.join("")];
  if (a.replace(/\D/g, "") !== b.replace(/\D/g, "")) return false;
  if (a === b) return true;
  if (Math.abs(a.length - b.length) > 2 || b.length < 4) return false;
  // "Release A" and "Release B", or "gloves on" and "gloves off", differ on purpose.
  const changed = rare.words.filter((word) => !common.words.includes(word));
  const isShort = (word: string) => word.length <= 3;
  const dropsShortWord = common.words.some((word) => isShort(word) && !rare.words.includes(word));
  if (changed.length > 0 && changed.every(isShort) && dropsShortWord) return false;
  const edits = distance(a, b);
  if (edits === 1) return b.length >= 8 || rare.uses * 2 <= common.uses;
  const swapped = [...a].sort().join("") === [...b].sort().join("");
  return edits === 2 && (swapped || (b.length >= 10 && rare.uses * 5 <= common.uses));
}
