import { wordsOf } from "../text";

/** A column's heading as it would be said: "CareType" is "care type", and "case:HCW_role" is "HCW role". */
export function spokenName(heading: string): string {
  const bare = heading.replace(/^[a-z]+:(?=\S)/, "").replace(/\s*\?$/, "");
  // A heading with spaces was written for people already.
  const words = /\s/.test(bare) ? bare.split(/\s+/) : wordsOf(bare.replace(/(?<=\p{Ll}{5})\d+/gu, " $& "));
  const isCapitalised = (word: string) => /^\p{Lu}\p{Ll}+$/u.test(word);
  const isShouted = !/\p{Ll}/u.test(bare) && words.join("").length > 4;
  return (
    words.map((word) => (isShouted || isCapitalised(word) ? word.toLowerCase() : word)).join(" ") || heading
  );
}

const KIND = "type|kind|category|class";

/** What a column tells kinds of: "care" for "care type" or "type of care", "" for a bare "type", or else undefined. */
export function kindTold(spoken: string): string | undefined {
  const found = new RegExp(`^(?:(?:${KIND})(?: of (.+))?|(.+) (?:${KIND}))$`, "i").exec(spoken);
  return found ? (found[1] ?? found[2] ?? "") : undefined;
}

/** The answer that a value such as "true", "N" or 1 stands for in a column of only two. */
export function yesOrNo(value: unknown): boolean | undefined {
  return (
    /^(true|yes|y|1)$/i.test(String(value)) || (/^(false|no|n|0)$/i.test(String(value)) ? false : undefined)
  );
}
