// Tasks that come in turn, such as In and Out. A plain chain has no memory, and so plays them out of turn.

import { nodeIdOf, type TaskPair } from "../../model/procedure";
import { taskIdOf } from "../../model/task";
import { drawIndex, randomStream } from "../../stats/random";
import { sum } from "../../stats/summary";
import { capitalised, lowerCaseWords } from "../../text";
import type { Chain } from "./chain";
import { type Corpus, sequenceOf } from "./corpus";

const FEWEST_OBSERVATIONS = 3;
const FEWEST_WITHOUT_A_HINT = 20;
/** The share of observations that may break a pair: more where the names suggest it, since observers miss steps. */
const MOST_BROKEN = { named: 0.35, unnamed: 0.03 };
/** A pair is worth holding only if a chain breaks it in this many more of its observations. */
const LEAST_HARM = 0.3;
/** Until the user confirms a pair, a run may end between its tasks if more than this share of observations do. */
const MOST_LEFT_OPEN = 0.1;
const NEARLY_ALL = 0.9;
const CHAIN_STEPS = 20_000;

const OPPOSITES = new Map(
  Object.entries({
    on: ["off"],
    in: ["out"],
    don: ["doff", "remove"],
    put: ["take", "remove"],
    open: ["close", "shut"],
    enter: ["leave", "exit"],
    entry: ["exit"],
    start: ["stop", "end", "finish"],
    begin: ["end"],
    login: ["logout"],
    unlock: ["lock"],
    connect: ["disconnect"],
  }),
);

export type FoundPair = {
  opens: number;
  closes: number;
  isNamed: boolean;
  mustClose: boolean;
  observations: number;
  broken: number;
  /** "Gloves on?", where the names say what is put on or opened. */
  question?: string;
};

/** Whether a sequence closes what is not open, opens what is, or ends with it open; undefined with neither task. */
export function breaksPair<T>(sequence: Iterable<T>, opens: T, closes: T): boolean | undefined {
  let isOpen: boolean | undefined;
  for (const task of sequence) {
    if (task !== opens && task !== closes) continue;
    if ((task === opens) === (isOpen ?? false)) return true;
    isOpen = task === opens;
  }
  return isOpen;
}

/** No task is in two. */
export function findPairs(corpus: Corpus, chain: Chain): FoundPair[] {
  const sequences = Array.from(corpus.members, (_, member) => sequenceOf(corpus, member));
  const holders = corpus.taskNames.map((): number[] => []);
  sequences.forEach((sequence, member) => {
    for (const task of new Set(sequence)) holders[task].push(member);
  });
  const words = corpus.taskNames.map((name) => lowerCaseWords(name).split(" ").filter(Boolean));
  const steps = chain.map((counts) => sum(counts));
  let walked: number[][] | undefined;

  const candidates = corpus.taskNames.flatMap((_, opens) =>
    corpus.taskNames.flatMap((_, closes) => {
      const isNamed = areOpposites(words[opens], words[closes]);
      const limit = MOST_BROKEN[isNamed ? "named" : "unnamed"];
      const [fewer, more] = [steps[opens], steps[closes]].sort((a, b) => a - b);
      if (opens === closes || fewer < (1 - 2 * limit) * more) return [];
      const members = [...new Set([...holders[opens], ...holders[closes]])];
      if (members.length < (isNamed ? FEWEST_OBSERVATIONS : FEWEST_WITHOUT_A_HINT)) return [];
      // Two steps that nearly everyone does once have only an order, which habits keep.
      const isRoutine =
        members.length >= NEARLY_ALL * sequences.length && NEARLY_ALL * more <= members.length;
      if (isRoutine && !isNamed) return [];
      let broken = 0;
      for (const member of members) {
        if (breaksPair(sequences[member], opens, closes) && ++broken > limit * members.length) return [];
      }
      walked ??= walksOf(chain);
      const verdicts = walked
        .map((walk) => breaksPair(walk, opens, closes))
        .filter((each) => each !== undefined);
      const harm = verdicts.filter(Boolean).length / verdicts.length - broken / members.length;
      // Two tasks that always come one straight after the other need no pair: a chain keeps them in turn.
      const isOneAct = chain[opens][closes] > 0.5 * steps[opens];
      if (!(harm >= (isNamed ? 0.01 : LEAST_HARM)) || (isOneAct && !isNamed)) return [];
      const leftOpen = members.filter(
        (member) => sequences[member].lastIndexOf(opens) > sequences[member].lastIndexOf(closes),
      );
      const mustClose = leftOpen.length <= MOST_LEFT_OPEN * members.length;
      const question = isNamed ? questionOn(words[opens], words[closes]) : undefined;
      const rank = harm + Number(isNamed);
      return { opens, closes, isNamed, mustClose, observations: members.length, broken, question, rank };
    }),
  );

  const pairs: FoundPair[] = [];
  for (const { rank: _, ...pair } of candidates.sort((a, b) => b.rank - a.rank)) {
    const taken = pairs.flatMap(({ opens, closes }) => [opens, closes]);
    if (!taken.includes(pair.opens) && !taken.includes(pair.closes)) pairs.push(pair);
  }
  return pairs;
}

export function proposedPair({ taskNames }: Corpus, pair: FoundPair): TaskPair {
  const { mustClose, observations, broken } = pair;
  const [opens, closes] = [pair.opens, pair.closes].map((task) => taskIdOf(taskNames[task]));
  const nodes: TaskPair["nodes"] = [nodeIdOf(opens), nodeIdOf(closes)];
  return { opens, closes, nodes, mustClose, status: "proposed", evidence: { observations, broken } };
}

/** "put on gloves" and "take off gloves": the words that differ are opposites, or leftovers of a verb that is. */
function areOpposites(first: string[], second: string[]): boolean {
  const only = first.filter((word) => !second.includes(word));
  const other = second.filter((word) => !first.includes(word));
  const isOpposed = (word: string) => OPPOSITES.get(word)?.some((opposite) => other.includes(opposite));
  const isOpposite = (word: string) => only.some((opener) => OPPOSITES.get(opener)?.includes(word));
  return only.some(isOpposed) && only.every((word) => OPPOSITES.has(word)) && other.every(isOpposite);
}

/** The state that a word of an opening task leaves a thing in. */
const STATES = new Map(
  Object.entries({
    on: "on",
    don: "on",
    open: "open",
    unlock: "unlocked",
    connect: "connected",
    start: "started",
  }),
);

function questionOn(first: string[], second: string[]): string | undefined {
  const thing = first.filter((word) => second.includes(word)).join(" ");
  const [state] = first.flatMap((word) => (second.includes(word) ? [] : (STATES.get(word) ?? [])));
  return thing && state ? `${capitalised(thing)} ${state}?` : undefined;
}

function walksOf(chain: Chain): number[][] {
  const edge = chain.length - 1;
  const random = randomStream(0, "pairs");
  const walks: number[][] = [[]];
  for (let step = 0, at = edge; step < CHAIN_STEPS || at !== edge; step++) {
    at = drawIndex(chain[at], random);
    if (at === edge) walks.push([]);
    else walks[walks.length - 1].push(at);
  }
  return walks;
}
