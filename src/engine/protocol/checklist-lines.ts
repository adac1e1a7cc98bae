// A typed procedure, cut into its steps and the remarks on each.
import { spelledAs, tasksNamedBy } from "./task-names";

/** `backTo` is as it was typed: a task, or the number or letter of a line. */
type Phrase = { name: string; times: number; isOptional: boolean; repeats: boolean; backTo?: string };

/** `label` is its number or letter, if it has one. */
export type Line = { label?: string; phrases: Phrase[] };

const BULLET =
  /^(?:(?:step\s*)?(\d+(?:\.\d+)+)[.):]?\s|(?:step\s*)?(\d+[a-z]?)(?:[.):]|\s+[-–]|\t)|\(?(\d+|[a-z]|[ivx]+)\)|([a-z]|[ivx]+)(?:\.\s|\t)|->|\[[ x]?\]|[-–—*•·◦▪☐□✓→])\s*/i;
const LEAD_IN = /^(?:(?:and )?then\b,?|(?:first|next|finally),)\s*/i;
const OPTIONAL = /[\s,;:–-]*\(?\b(?:optional|(?:if|as|when) (?:needed|necessary|required))\)?[.,;]?$/i;
const REPEATS =
  /[\s,;:–-]*(?:\((?:retry|(?:may (?:be )?)?repeat(?:ed)?)(?: (?:as|if|when|until) [^()]+)?\)|\b(?:and )?repeat(?:ed)? (?:as|if|when) (?:needed|necessary|required))[.,;]?$/i;
const TIMES =
  /[\s,;:–-]*\(?(?:(?:\bx|×)\s?([1-9]\d?)|\b([1-9]\d?)\s?(?:x|×|times)|\b(twice|(?:two|three|four|five) times))\)?[.,;]?$/i;
const RETRY =
  /[\s,;:–-]*\(?(?:(?:\bon failure|\bif [^,()]+?),?\s+)?(?:\b(?:then )?(?:(?:go )?back to|return to|retry from|repeat from)|-+>|=>|→)\s*(.+?)\)?\.?$/i;
const TIMES_IN_WORDS: Record<string, number> = { twice: 2, two: 2, three: 3, four: 4, five: 5 };

// None of these cuts within brackets, or parts a step from a remark on it.
const COMMA =
  /[,;](?![^(]*\))(?!\s*(?:or|if|optional|twice|x\d+|repeat (?:as|if|when)|(?:then )?(?:go )?back to)\b)/i;
const ARROW = /(?:-+>|=>|→)(?![^(]*\))/;
const THEN = /[,;.]?\s+(?:and\s+)?then,?\s+(?![^(]*\))(?!(?:go )?back to|return to|retry from|repeat from)/i;

const cut = (text: string, at: RegExp) => text.split(at).flatMap((part) => part.trim() || []);

function withoutBullet(line: string, known: readonly string[]): { label?: string; text: string } {
  // "E. coli swab" has no bullet.
  const isName = known.includes(line) || (/^\p{L}/u.test(line) && spelledAs(line, known));
  const found = isName ? null : BULLET.exec(line);
  if (!found || found[0] === line) return { text: line };
  return { label: found.slice(1).find(Boolean)?.toLowerCase(), text: line.slice(found[0].length) };
}

function phraseOf(text: string, known: readonly string[]): Phrase {
  const phrase: Phrase = { name: text, times: 1, isOptional: false, repeats: false };
  function take(pattern: RegExp): RegExpExecArray | null {
    const found = pattern.exec(phrase.name);
    if (!found || found[0] === phrase.name || spelledAs(phrase.name, known)) return null;
    phrase.name = phrase.name.replace(pattern, "").trim();
    return found;
  }
  take(LEAD_IN);
  for (let before = ""; before !== phrase.name; ) {
    before = phrase.name;
    if (take(REPEATS)) phrase.repeats = true;
    if (take(OPTIONAL)) phrase.isOptional = true;
    phrase.backTo ??= take(RETRY)?.[1];
    const times = take(TIMES)?.slice(1).find(Boolean);
    if (times) phrase.times = Number(times) || TIMES_IN_WORDS[times.toLowerCase().split(" ")[0]];
  }
  return phrase;
}

export function linesOf(typed: string, known: readonly string[]): Line[] {
  const isName = (text: string) => spelledAs(text, known) !== undefined;
  const lines = cut(typed, /[\r\n]+/)
    .map((line) => ({ line, ...withoutBullet(line, known) }))
    .filter(({ text }) => !text.endsWith(":") || known.includes(text));
  const isList = lines.length === 1 && !isName(phraseOf(lines[0].text, known).name);
  const items = isList ? cut(lines[0].line, COMMA).map((item) => withoutBullet(item, known)) : lines;
  function phrasesIn(text: string): Phrase[] {
    const whole = phraseOf(text, known);
    const isWhole = !THEN.test(text) || (!whole.backTo && tasksNamedBy(whole.name, known).every(isName));
    return isWhole ? [whole] : cut(text, THEN).map((part) => phraseOf(part, known));
  }
  return items.flatMap(({ label, text }): Line[] => {
    const linked = isName(text) ? [text] : cut(text, ARROW);
    // Among other lines, one arrow is a retry.
    if (items.length === 1) return linked.map((part) => ({ phrases: phrasesIn(part) }));
    return [{ label, phrases: (linked.length === 2 ? [text] : linked).flatMap(phrasesIn) }];
  });
}
