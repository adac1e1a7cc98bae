// Questions about one log, which the worker keeps between calls along with what it has worked out from it.

import { type Audit, type AuditOptions, audit } from "../engine/analysis/audit/audit";
import type { Home } from "../engine/analysis/days/home";
import { type DayValidation, validateDays } from "../engine/analysis/days/validation";
import { type Certainty, certaintyOf } from "../engine/analysis/fit/certainty";
import { type HeldOutTest, heldOutTest } from "../engine/analysis/fit/held-out";
import type { Effort } from "../engine/analysis/fit/sequences";
import { type TrustReport, trustReport } from "../engine/analysis/fit/trust";
import { compareGroups, type GroupComparison, type Grouping } from "../engine/analysis/groups/compare-groups";
import { type Measured, measureDrawing } from "../engine/analysis/measure-drawing";
import { type MoveQuery, type MoveSteps, stepsBehind } from "../engine/analysis/move-steps";
import { type Division, divisionsOf } from "../engine/analysis/observed/groups";
import type { Experiment } from "../engine/experiments/experiment";
import { type Observed, observedIn } from "../engine/experiments/observed";
import type { Log } from "../engine/log/log";
import { type AttributeVerdict, judgeAttributes } from "../engine/mining/attributes/concerns";
import { corpusOf } from "../engine/mining/corpus/corpus";
import { mineRoutine, modelFrom, prepareMining } from "../engine/mining/mine";
import { type DetailStep, detailSteps } from "../engine/mining/refined";
import { type Diarists, diaristsIn, diaryFor } from "../engine/mining/routine/diarists";
import { looksLikeDiary } from "../engine/mining/routine/diary";
import { groupingsOf, type StyleGrouping } from "../engine/mining/styles/groupings";
import { observationsIn } from "../engine/mining/styles/style";
import { type TimingEvidence, timingReader } from "../engine/mining/timing-evidence";
import type { MiningSettings, Style } from "../engine/model/mining-record";
import type { Model, Renaming } from "../engine/model/model";
import { auditFor } from "../engine/project/audit-of";
import type { Project } from "../engine/project/document/project";
import { type GuestVisits, guestVisitsIn } from "../engine/project/edit/guest-visits";
import type { LastAudit } from "../engine/protocol/audited";
import type { Protocol } from "../engine/protocol/protocol";
import type { Vocabulary } from "../engine/protocol/vocabulary";

/** `suggested` is an index into `steps`. */
export type DetailRange = { steps: DetailStep[]; suggested: number };

let held: { token: number; log: Log } | undefined;

export function heldLog(): Log {
  if (!held) throw new Error("The worker has not been given a log.");
  return held.log;
}

/** Keeps the last answer for as long as the log and the question stay the same. */
function remembered<Question, Answer>(
  answer: (log: Log, question: Question) => Answer,
): (question: Question) => Answer {
  let last: { key: string; answer: Answer } | undefined;
  return (question) => {
    const key = JSON.stringify([held?.token, question]);
    if (last?.key !== key) last = { key, answer: answer(heldLog(), question) };
    return last.answer;
  };
}

const searched = remembered((log, settings: MiningSettings) => prepareMining(log, settings));
const prepared = ({ method, maxCycle, attributes, style }: MiningSettings) =>
  searched({ method, maxCycle, attributes, style, pruneBelow: 0 });
const timings = remembered((log, style: Style | undefined) =>
  timingReader(
    style && "attribute" in style && style.attribute === log.whose?.name
      ? corpusOf(diaryFor(log, style))
      : corpusOf(log, observationsIn(log, style)),
  ),
);

const reported = remembered((log, model: Model) => trustReport(model, log));

const validated = remembered((log, { model, home }: { model: Model; home?: Home }) =>
  validateDays(model, log, home),
);

export const logMethods = {
  holdsLog: (token: number): boolean => held?.token === token,
  holdLog(token: number, log: Log): void {
    held = { token, log };
  },
  mine: (settings: MiningSettings, population?: string): Model =>
    settings.routine
      ? mineRoutine(heldLog(), settings, population)
      : modelFrom(prepared(settings), settings, population),
  looksLikeDiary: (): boolean => looksLikeDiary(heldLog()),
  diarists: (): Diarists | undefined => diaristsIn(heldLog()),
  guestVisits: (): GuestVisits[] => guestVisitsIn(heldLog()),
  detailRange(settings: MiningSettings): DetailRange | undefined {
    const { corpus, search } = prepared(settings);
    return search && { steps: detailSteps(corpus, search), suggested: search.suggested };
  },

  attributes: (chosen: MiningSettings["attributes"]): AttributeVerdict[] =>
    judgeAttributes(heldLog(), chosen),
  groupings: (chosen: MiningSettings["attributes"]): StyleGrouping[] => groupingsOf(heldLog(), chosen),
  timing: (taskName: string, of: "duration" | "wait", style?: Style): TimingEvidence | undefined =>
    timings(style)(taskName, of),
  stepsBehind: (model: Model, query: MoveQuery): MoveSteps => stepsBehind(model, heldLog(), query),
  measureDrawing: (model: Model): Measured => measureDrawing(model, heldLog()),
  observed: (experiment: Experiment, renamings: Renaming[]): Map<string, Observed> =>
    observedIn(experiment, { log: heldLog(), renamings }),
  auditFor: (project: Project): LastAudit => auditFor(project, heldLog()),
  divisions: (bands?: number): Division[] => divisionsOf(heldLog(), bands),
  audit: (vocabulary: Vocabulary, protocol: Protocol, options: AuditOptions): Audit =>
    audit(heldLog(), vocabulary, protocol, options),
  compareGroups: (
    vocabulary: Vocabulary,
    protocol: Protocol,
    grouping: Grouping,
    dropped: string[],
  ): GroupComparison => compareGroups(heldLog(), vocabulary, protocol, grouping, dropped),
  trustReport: (model: Model): TrustReport => reported(model),
  certainty: (model: Model): Certainty => certaintyOf(model),
  heldOutTest: (model: Model, effort: Effort): HeldOutTest => heldOutTest(model, heldLog(), effort),
  validateDays: (model: Model, home?: Home): DayValidation => validated({ model, home }),
};
