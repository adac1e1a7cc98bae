/** An arrow between two tasks. A bare ">" counts only with space around it and no figure after it. */
export const ARROW = /(?<!-)-+>|=>|[→⇒]|(?:^|\s)>+(?:\s(?!\d+\s?\p{L})|$)/u;

/** What stands between the tasks of sequences that are each written in one cell, if anything does. */
export function findJoiner(texts: string[]): RegExp | undefined {
  const joiner = [ARROW, />/, /;/, /\|/, /,/, /\s+/, /-/].find(
    (each) => texts.filter((text) => each.test(text)).length > texts.length / 2,
  );
  return joiner ?? (areSpeltOut(texts) ? /(?:)/u : undefined);
}

/** Spaces and hyphens also join the words of one task's name. Sequences differ from names in using the same words again. */
export function areSequences(texts: string[]): boolean {
  const joiner = findJoiner(texts);
  if (!joiner || !(joiner.test(" ") || joiner.test("-"))) return joiner !== undefined;
  const words = [...new Set(texts)].flatMap((text) => text.split(joiner));
  return words.length >= 1.5 * new Set(words).size;
}

/** Sequences with a letter for each step, as Behatrix takes them. Words use more letters, and come again. */
export function areSpeltOut(texts: string[]): boolean {
  const distinct = [...new Set(texts)];
  const letters = distinct.join("");
  const alphabet = new Set(letters).size;
  const isVaried = distinct.length > Math.max(2, texts.length / 2);
  return (
    isVaried &&
    /^\p{L}+$/u.test(letters) &&
    letters.length >= 4 * alphabet &&
    alphabet <= 2.5 * (letters.length / distinct.length) &&
    alphabet < 14
  );
}

/** Takes "Visit 1:" from the front of a line, which spaces may have cut in two. */
export function splitLabel(cells: string[]): { label: string; cells: string[] } | undefined {
  const at = cells[1]?.endsWith(":") ? 1 : 0;
  const match = /^([^:]+):(?:\s+(.*))?$/.exec(cells[at] ?? "");
  if (!match) return undefined;
  return {
    label: [...cells.slice(0, at), match[1]].join(" "),
    cells: [match[2] ?? "", ...cells.slice(at + 1)],
  };
}
