// Where one observation falls short of the protocol.
import { accountOf } from "../../protocol/alignment";
import { bound, measureIdOf, UNCLEAN_TOUCHES } from "../../protocol/bound";
import { uncleanTouches } from "../../protocol/hands";
import type { Protocol } from "../../protocol/protocol";
import { opportunitiesIn, type Sequence, type StandardKind } from "../../protocol/standard";
import { shownNames, type Vocabulary } from "../../protocol/vocabulary";
import { quoted } from "../../text";

/** `step` counts from the observation's first. */
export type Miss = { step: number; sentence: string };

/** A measure's id, or the place of a step in the procedure. The one after the last is for steps that are not listed. */
export type Asked = string | number;

const SAYS: Record<StandardKind, (wanted: string, done: string) => string> = {
  done: (wanted) => `It ends without ${wanted}.`,
  never: (_, done) => `${done} is done.`,
  "at-most-once": (_, done) => `${done} is done again.`,
  before: (wanted, done) => `${done} comes with no ${wanted} before it.`,
  after: (wanted, done) => `No ${wanted} follows the last ${done}.`,
  "before-each": (wanted, done) => `${done} comes with no fresh ${wanted} before it.`,
  "after-each": (wanted, done) => `No ${wanted} follows this ${done} in time.`,
  "never-after": (_, done) => `${done} comes when it no longer may.`,
};

export function missesIn(
  sequence: Sequence,
  vocabulary: Vocabulary,
  protocol: Protocol,
  asked: Asked,
): Miss[] {
  const checks = bound(protocol, vocabulary);
  const doneAt = (step: number) => `“${vocabulary[sequence[step]].name}”`;
  const anyOf = (names: string[]) => quoted(shownNames(names, vocabulary), "or");
  const said = (steps: number[], says: (step: number) => string) =>
    steps.map((step) => ({ step: Math.min(step, sequence.length - 1), sentence: says(step) }));
  if (asked === UNCLEAN_TOUCHES)
    return said(
      uncleanTouches(checks.hands, sequence),
      (step) => `${doneAt(step)} is done with unclean hands.`,
    );
  if (typeof asked === "string") {
    const [standard] = protocol.standards.filter((each) => measureIdOf(each) === asked);
    const missed = checks.standards
      .filter((each) => measureIdOf(each) === asked)
      .flatMap((check) => opportunitiesIn(check, sequence))
      .flatMap(({ isKept, at }) => (isKept ? [] : at));
    return said(missed, (step) => SAYS[standard.kind](anyOf(standard.tasks), doneAt(step)));
  }
  const { fates, others } = accountOf(checks.checklist, sequence);
  if (asked >= fates.length) return said(others, (step) => `${doneAt(step)} is not in the procedure.`);
  const { fate, steps } = fates[asked];
  const wanted = anyOf(protocol.checklist?.[asked].tasks ?? []);
  if (fate === "skipped")
    return said(steps, (step) =>
      step < sequence.length ? `${wanted} was due before ${doneAt(step)}.` : `It ends without ${wanted}.`,
    );
  return fate === "repeated" || fate === "out of order"
    ? said(steps, (step) => `${doneAt(step)} is ${fate}.`)
    : [];
}
