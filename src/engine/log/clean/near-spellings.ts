import { appendTo } from "../../maps";
import { slipPoints } from "./slips";

export type NearSpellings = { rare: string[]; common: string };

/** `observations` are those that use it, in order. */
type Name = { text: string; words: string[]; joined: string; uses: number; observations: number[] };

const MOST_COMPARED = 600;
const LONGEST_COMPARED = 80;

/** What the points for the edit, the word's length and the names' use must add up to. */
const ENOUGH_POINTS = 3;

/** Names that look like misspellings of a commoner one. They are only ever suggested. */
export function nearSpellings(
  texts: string[],
  codes: Uint16Array | Uint32Array,
  offsets: Uint32Array,
): NearSpellings[] {
  if (texts.length > MOST_COMPARED) return [];
  const names = namesInUse(texts, codes, offsets)
    .filter(({ text, words }) => words.length > 0 && /\p{L}{3}/u.test(text))
    .sort((a, b) => b.uses - a.uses);
  const namesWithWord = new Map<string, Name[]>();
  for (const name of names) for (const word of new Set(name.words)) appendTo(namesWithWord, word, name);

  const groups = new Map<string, string[]>();
  const spelledRight: Name[] = [];
  for (const name of names) {
    const common = spelledRight.find((other) => isMisspellingOf(name, other, namesWithWord));
    if (common) appendTo(groups, common.text, name.text);
    else spelledRight.push(name);
  }
  return [...groups].map(([common, rare]) => ({ common, rare }));
}

function wordsOf(text: string): string[] {
  if (text.length > LONGEST_COMPARED) return [];
  return text
    .replace(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll}{2})/gu, " ")
    .toLowerCase()
    .split(/[\s_./(),:]+|-(?=.)/)
    .filter(Boolean);
}

function namesInUse(texts: string[], codes: Uint16Array | Uint32Array, offsets: Uint32Array): Name[] {
  const names = texts.map((text): Name => {
    const words = wordsOf(text);
    // The digits stay apart, since 1.5 mg is not 15 mg.
    return {
      text,
      words,
      joined: words.join(" ").replace(/(?<!\d) | (?!\d)/g, ""),
      uses: 0,
      observations: [],
    };
  });
  for (let o = 0; o + 1 < offsets.length; o++) {
    for (let step = offsets[o]; step < offsets[o + 1]; step++) {
      const name = names[codes[step]];
      name.uses++;
      if (name.observations[name.observations.length - 1] !== o) name.observations.push(o);
    }
  }
  return names;
}

function isMisspellingOf(rare: Name, common: Name, namesWithWord: Map<string, Name[]>): boolean {
  if (rare.joined === common.joined) return true;
  if (rare.words.length !== common.words.length) return false;
  const changed = [...rare.words.keys()].filter((w) => rare.words[w] !== common.words[w]);
  if (changed.length !== 1) return false;
  const [typed, meant] = [rare.words[changed[0]], common.words[changed[0]]];
  const isUsedElsewhere = namesWithWord.get(typed)?.length !== 1;
  const points = slipPoints(typed, meant) + pointsForRarity(rare, common) - (isUsedElsewhere ? 1 : 0);
  return points >= ENOUGH_POINTS && points - pointsForUseTogether(rare, common) >= ENOUGH_POINTS;
}

function pointsForRarity(rare: Name, common: Name): number {
  const ratio = common.uses / rare.uses;
  const isEstablished = rare.observations.length >= 5;
  return (ratio < 2 ? -2 : Number(ratio >= 5) + Number(ratio >= 20)) - Number(isEstablished);
}

/** A slip takes the place of the right name, so names that keep turning up side by side are two things. */
function pointsForUseTogether(rare: Name, common: Name): number {
  const withCommon = new Set(common.observations);
  const together = rare.observations.filter((o) => withCommon.has(o)).length;
  if (together < rare.observations.length / 2) return 0;
  const isUsuallyOnce = common.uses < 1.5 * common.observations.length;
  return Number(isUsuallyOnce) + Number(rare.uses > 1) + Number(together > 2);
}
