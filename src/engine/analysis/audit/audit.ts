// Holds the observations against a protocol.

import type { Log } from "../../log/log";
import { sequenceOf } from "../../mining/corpus/corpus";
import { type Noun, nounIn } from "../../noun";
import { accountOf, FATES, type Fate } from "../../protocol/alignment";
import {
  ALL_STANDARDS,
  bound,
  DEVIATIONS,
  faultOfStandard,
  isCompliance,
  measureIdOf,
  sentenceIn,
  standardName,
  UNCLEAN_TOUCHES,
} from "../../protocol/bound";
import type { Protocol } from "../../protocol/protocol";
import { hasTrigger, type StandardKind } from "../../protocol/standard";
import { unknownSentence } from "../../protocol/task-names";
import { shownNames, unknownNames, type Vocabulary } from "../../protocol/vocabulary";
import type { Ratio } from "../../stats/intervals";
import { listed } from "../../text";
import type { Group } from "../observed/group";
import { bandedGroupsBy, blanksIn, withBlanks } from "../observed/groups";
import { emptyTallies, observedTallies, ratioAmong, type Tallies } from "../observed/tallies";
import { withoutDropped } from "./dropped";
import { periodsOf } from "./periods";

export type Part = Ratio & { value: string };

/** One figure of all the observations, of each group and of each period. `tallies` are each observation's own. */
export type Audited = {
  id: string;
  name: string;
  isShare: boolean;
  all: Ratio;
  groups: Part[];
  periods: Part[];
  tallies: Tallies;
};

type AuditedStep = { name: string; observations: Record<Fate, number> };

export type Audit = {
  observations: number;
  noun: Noun;
  by?: string;
  groups: Group[];
  periodUnit: string;
  standards: (Audited & { kind: StandardKind; sentence: string })[];
  /** Of all the standards, if there are several. */
  overall?: Audited;
  /** `fates` has a row for each observation, of indexes into `FATES`. `others` counts its steps that are not listed. */
  checklist?: Audited & {
    steps: AuditedStep[];
    fates: Uint8Array;
    others: Uint32Array;
    skipped: number;
    extra: number;
  };
  /** Once the user has said which tasks are which. A guess is not enough to accuse anyone. */
  uncleanTouches?: Audited;
  cautions: string[];
};

export const MEASURE_NAMES = {
  [ALL_STANDARDS]: "All standards together",
  [DEVIATIONS]: "Steps skipped or extra",
  [UNCLEAN_TOUCHES]: "Touches of the patient with unclean hands",
};

function cautionsAbout(
  { standards, checklist = [] }: Protocol,
  vocabulary: Vocabulary,
  dropped: readonly string[],
): string[] {
  const known = vocabulary.map(({ name }) => name);
  const lacking = (subject: string, names: string[]) => {
    const unknown = unknownNames(names, vocabulary).filter((name) => !dropped.includes(name));
    return unknown.length > 0 ? [`${subject}: ${unknownSentence(unknown, known)}`] : [];
  };
  return [
    ...standards.flatMap((standard, index) => {
      const [name, fault] = [standardName(standard, vocabulary), faultOfStandard(standard, vocabulary)];
      const named = [...standard.tasks, ...(hasTrigger(standard.kind) ? standard.of : [])];
      return fault
        ? `${standard.name || `Standard ${index + 1}`} is left out: it ${fault}`
        : lacking(name, named);
    }),
    ...checklist.flatMap(({ tasks }, index) => lacking(`Step ${index + 1} of the procedure`, tasks)),
  ];
}

/** `bands` are as in a `Grouping`, and `dropped` are the tasks that cleaning took out of the log. */
export type AuditOptions = { by?: string; bands?: number; dropped?: readonly string[] };

export function audit(
  log: Log,
  vocabulary: Vocabulary,
  written: Protocol,
  { by, bands, dropped = [] }: AuditOptions = {},
): Audit {
  const { protocol, cautions } = withoutDropped(written, vocabulary, dropped);
  const checks = bound(protocol, vocabulary);
  const everyone = [...log.observationNames.keys()];
  const groups = by === undefined ? [] : withBlanks(bandedGroupsBy(log, by, bands), blanksIn(log, by));
  const { unit, periods } = periodsOf(log);
  // The procedure is gone through once, step by step.
  const observed = observedTallies(log, { ...checks, checklist: [] });
  function audited(id: string, name: string, tallies = observed.get(id) ?? emptyTallies(everyone)): Audited {
    const isShare = isCompliance(id);
    const partOf = ({ value, observations }: Group) => ({
      value,
      ...ratioAmong(tallies, observations, isShare),
    });
    const all = ratioAmong(tallies, everyone, isShare);
    return { id, name, isShare, all, groups: groups.map(partOf), periods: periods.map(partOf), tallies };
  }
  const ifMeasured = (id: keyof typeof MEASURE_NAMES) =>
    observed.has(id) ? audited(id, MEASURE_NAMES[id]) : undefined;

  function stepByStep(): Audit["checklist"] {
    const steps = (protocol.checklist ?? []).map(({ tasks }) => ({
      name: listed(shownNames(tasks, vocabulary), "or"),
      observations: Object.fromEntries(FATES.map((fate) => [fate, 0])) as Record<Fate, number>,
    }));
    const [fates, others] = [
      new Uint8Array(everyone.length * steps.length),
      new Uint32Array(everyone.length),
    ];
    const tallies = emptyTallies(everyone);
    let [skipped, extra] = [0, 0];
    for (const o of everyone) {
      const account = accountOf(checks.checklist, sequenceOf(log, o));
      for (const [step, { fate }] of account.fates.entries()) {
        fates[o * steps.length + step] = FATES.indexOf(fate);
        steps[step].observations[fate]++;
      }
      others[o] = account.others.length;
      [tallies.amounts[o], tallies.outOfs[o]] = [account.skipped + account.extra, 1];
      skipped += account.skipped;
      extra += account.extra;
    }
    return {
      ...audited(DEVIATIONS, MEASURE_NAMES[DEVIATIONS], tallies),
      steps,
      fates,
      others,
      skipped,
      extra,
    };
  }

  return {
    observations: everyone.length,
    noun: nounIn(log),
    by,
    groups,
    periodUnit: unit,
    standards: protocol.standards
      .filter(({ id }) => checks.standards.some((each) => each.id === id))
      .map((standard) => ({
        ...audited(measureIdOf(standard), standardName(standard, vocabulary)),
        kind: standard.kind,
        sentence: sentenceIn(standard, vocabulary),
      })),
    overall: ifMeasured(ALL_STANDARDS),
    checklist: checks.checklist.length > 0 ? stepByStep() : undefined,
    uncleanTouches: protocol.hands && ifMeasured(UNCLEAN_TOUCHES),
    cautions: [...cautions, ...cautionsAbout(written, vocabulary, dropped)],
  };
}

/** In the order in which they are shown. */
export function figuresOfAudit({ overall, standards, checklist, uncleanTouches }: Audit): Audited[] {
  return [overall ?? [], standards, checklist ?? [], uncleanTouches ?? []].flat();
}
