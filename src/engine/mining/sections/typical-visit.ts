import { addTo, sortedCopy } from "../../stats/summary";
import { type Corpus, sequenceOf } from "../corpus/corpus";

/** An observation is of usual length between these quantiles. */
const USUAL = [0.4, 0.6];

/** A longer one could not be read as a list, or followed as a path. */
const LONGEST = 400;

/** What an observation has in common with others: its tasks and its moves, each numbered by how often it has come. */
function traitsOf(sequence: Uint16Array, taskCount: number): number[] {
  const size = taskCount + 1;
  const seen = new Map<number, number>();
  const numbered = (trait: number) => {
    addTo(seen, trait);
    return trait + (seen.get(trait) as number) * size * (size + 1);
  };
  const stops = [taskCount, ...sequence, taskCount];
  return stops.slice(1).flatMap((to, at) => [numbered(size * size + to), numbered(stops[at] * size + to)]);
}

/**
 * Of the observations of usual length, the one whose tasks and moves are shared by the most others. Length is settled
 * first because the most central of all is a short one that does only what every observation does.
 */
export function typicalVisit(corpus: Corpus): number[] | undefined {
  const sequences = Array.from(corpus.members.keys(), (member) => sequenceOf(corpus, member));
  const lengths = sortedCopy(sequences.map(({ length }) => length));
  const last = lengths.length - 1;
  const [shortest, longest] = [lengths[Math.floor(USUAL[0] * last)], lengths[Math.ceil(USUAL[1] * last)]];
  const traits = sequences.map((sequence) => traitsOf(sequence, corpus.taskNames.length));
  const sharing = new Map<number, number>();
  for (const each of traits) for (const trait of each) addTo(sharing, trait);

  let best: { sequence: Uint16Array; shared: number } | undefined;
  for (const [member, sequence] of sequences.entries()) {
    if (sequence.length < shortest || sequence.length > Math.min(longest, LONGEST)) continue;
    const own = traits[member];
    const shared = own.reduce((total, trait) => total + (sharing.get(trait) ?? 0), 0) / own.length;
    if (!best || shared > best.shared) best = { sequence, shared };
  }
  return best && [...best.sequence];
}
