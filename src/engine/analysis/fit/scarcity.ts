// Whether there are enough observations to settle a model's details. It depends on the data alone, never on the model.
import { type Corpus, sequenceOf } from "../../mining/corpus/corpus";
import { trigramDistance } from "./distances";
import { triplesIn } from "./tally";

const FEWEST_OBSERVATIONS = 30;
/** Below this, two samples of the real thing have too little in common for a model to be held against either in detail. */
export const LEAST_AGREEMENT = 2 / 3;

export type Scarcity = "few" | "varied";

/** The share of their runs of three steps that two halves of the observations have in common, once each is `rewritten`. */
export function agreementOf(corpus: Corpus, rewritten = (sequence: Uint16Array) => sequence): number {
  // A corpus puts like observations side by side, so halves dealt in turn would agree too well.
  const inFileOrder = [...corpus.members.keys()].sort((a, b) => corpus.members[a] - corpus.members[b]);
  const [odd, even] = [0, 1].map((parity) =>
    triplesIn(
      inFileOrder
        .filter((_, place) => place % 2 === parity)
        .map((member) => rewritten(sequenceOf(corpus, member))),
    ),
  );
  return 1 - trigramDistance(odd, even);
}

export function scarcityOf(corpus: Corpus): Scarcity | undefined {
  if (corpus.members.length < FEWEST_OBSERVATIONS) return "few";
  return agreementOf(corpus) < LEAST_AGREEMENT ? "varied" : undefined;
}
