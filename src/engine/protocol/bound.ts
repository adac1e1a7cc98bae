// A protocol bound to the tasks of one log or model, and what it makes of their sequences.
import { getOrInsert } from "../maps";
import { accountOf, type ListedStep } from "./alignment";
import {
  guessHandRoles,
  HAND_ROLES,
  type HandFlags,
  type HandRole,
  type Hands,
  touchesPatient,
  uncleanTouches,
} from "./hands";
import type { Contamination, Protocol } from "./protocol";
import {
  type Check,
  canBeUndone,
  distinctOpportunities,
  hasTrigger,
  type Opportunity,
  opportunitiesIn,
  type Sequence,
  type Standard,
  standardSentence,
} from "./standard";
import { isNamed, shownNames, type Vocabulary } from "./vocabulary";

type BoundStandard = Check & { id: string; name: string };

/** It holds only the standards that can be checked. */
export type BoundProtocol = {
  standards: BoundStandard[];
  checklist: ListedStep[];
  hands: HandFlags;
  contamination?: Contamination;
};

export function sentenceIn(standard: Standard, vocabulary: Vocabulary): string {
  const [tasks, of, undoneBy] = [standard.tasks, standard.of, standard.undoneBy ?? []].map((names) =>
    shownNames(names, vocabulary),
  );
  return standardSentence({ kind: standard.kind, tasks, of, undoneBy });
}

export function standardName(standard: Standard, vocabulary: Vocabulary): string {
  return standard.name || sentenceIn(standard, vocabulary);
}

/** Why it cannot be checked, as the end of a sentence about it. */
export function faultOfStandard({ kind, tasks, of }: Standard, vocabulary: Vocabulary): string | undefined {
  if (tasks.length === 0 || (hasTrigger(kind) && of.length === 0))
    return hasTrigger(kind) ? "needs a task on each side." : "needs a task.";
  const both = vocabulary.find((term) => isNamed(term, tasks) && isNamed(term, of));
  return both && hasTrigger(kind) && kind !== "never-after"
    ? `has “${both.name}” on both sides, and nothing comes before or after itself.`
    : undefined;
}

const eachRole = <Of>(of: (role: HandRole) => Of) =>
  Object.fromEntries(HAND_ROLES.map((role) => [role, of(role)])) as Record<HandRole, Of>;

/** As the protocol has them, with a guess for each task that it does not list. */
export function handsOf({ hands = {} }: Protocol, vocabulary: Vocabulary): Hands {
  const listed = Object.values(hands).flat();
  const guessed = vocabulary.flatMap((term) =>
    isNamed(term, listed)
      ? []
      : {
          ...term,
          roles: [term.name, ...term.sources].map(guessHandRoles).find(([role]) => role !== "other") ?? [
            "other",
          ],
        },
  );
  return eachRole((role) => [
    ...(hands[role] ?? []),
    ...guessed.flatMap(({ roles, sources }) => (roles.includes(role) ? sources : [])),
  ]);
}

export function bound(protocol: Protocol, vocabulary: Vocabulary): BoundProtocol {
  const made = new Map<string, Uint8Array>();
  function flagsOf(names: string[]): Uint8Array {
    const flags = Uint8Array.from(vocabulary, (term) => Number(isNamed(term, names)));
    return getOrInsert(made, flags.join(""), () => flags);
  }
  const hands = handsOf(protocol, vocabulary);
  return {
    standards: protocol.standards
      .filter((standard) => !faultOfStandard(standard, vocabulary))
      .map((standard) => ({
        id: standard.id,
        name: standardName(standard, vocabulary),
        kind: standard.kind,
        isTask: flagsOf(standard.tasks),
        isOf: flagsOf(standard.of),
        undoes: flagsOf(
          canBeUndone(standard.kind)
            ? (standard.undoneBy ?? []).filter((name) => !standard.tasks.includes(name))
            : [],
        ),
      })),
    checklist: (protocol.checklist ?? []).map(({ tasks, ...step }) => ({ ...step, isTask: flagsOf(tasks) })),
    hands: eachRole((role) => flagsOf(hands[role])),
    contamination: protocol.contamination,
  };
}

/** So much out of so many: of opportunities, or of one observation. */
export type Tally = [amount: number, outOf: number];

export const ALL_STANDARDS = "standards";
export const DEVIATIONS = "deviations";
export const UNCLEAN_TOUCHES = "uncleanTouches";
export const measureIdOf = ({ id }: { id: string }): string => `standard:${id}`;

/** Whether the measure is a share of opportunities, and not a count in a visit. */
export const isCompliance = (id: string): boolean => id !== DEVIATIONS && id !== UNCLEAN_TOUCHES;

export function hasPatientTouches({ hands }: BoundProtocol): boolean {
  return hands.patient.some((_, task) => touchesPatient(hands, task));
}

/** What one observation, real or simulated, adds to each measure of the protocol, by the measure's id. */
export function talliesOf(protocol: BoundProtocol, sequence: Sequence): Map<string, Tally> {
  const { standards, checklist, hands } = protocol;
  const kept = (all: Opportunity[]): Tally => [all.filter(({ isKept }) => isKept).length, all.length];
  const tallies = new Map(
    standards.map((each) => [measureIdOf(each), kept(opportunitiesIn(each, sequence))]),
  );
  if (standards.length > 1) tallies.set(ALL_STANDARDS, kept(distinctOpportunities(standards, sequence)));
  if (checklist.length > 0) {
    const { skipped, extra } = accountOf(checklist, sequence);
    tallies.set(DEVIATIONS, [skipped + extra, 1]);
  }
  if (hasPatientTouches(protocol)) tallies.set(UNCLEAN_TOUCHES, [uncleanTouches(hands, sequence).length, 1]);
  return tallies;
}

/** Over several observations, each with the protocol that its tasks are bound to. */
export function totalTallies(observations: Iterable<[BoundProtocol, Sequence]>): Map<string, Tally> {
  const totals = new Map<string, Tally>();
  for (const [protocol, sequence] of observations)
    for (const [id, [amount, outOf]] of talliesOf(protocol, sequence)) {
      const total = getOrInsert(totals, id, (): Tally => [0, 0]);
      total[0] += amount;
      total[1] += outOf;
    }
  return totals;
}
