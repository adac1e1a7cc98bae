// The audit's figures for each set of observations that a model can be asked to play.
import { dequal } from "dequal";
import { observedTallies, STEPS, VISIT_LENGTH } from "../analysis/observed/tallies";
import { FEWEST_IN_A_GROUP } from "../model/group";
import { type Fixed, groupWith, keyOfSample } from "../model/groups/fixed";
import type { Model } from "../model/model";
import { type AuditedSample, type LastAudit, meaningsIn, stillTrue } from "../protocol/audited";
import { bound } from "../protocol/bound";
import { hasChecks, NO_PROTOCOL } from "../protocol/protocol";
import { vocabularyOfLog } from "../protocol/vocabulary";
import { type Data, figuresAmong, observationsOf } from "./observed";
import type { Known } from "./study/study";

/** `models` are those that the data can speak for, and `older` the rest. */
export type ToAudit = Pick<Known, "models" | "scenarios" | "protocol"> & {
  older: Model[];
  audited?: LastAudit;
};

/** By key: everyone, each group, and the groups that scenarios play together. */
function samplesIn(
  { scenarios, protocol = NO_PROTOCOL }: ToAudit,
  models: Model[],
): Map<string, [Model, Fixed[]]> {
  const cast = scenarios.flatMap((scenario) => scenario.cast);
  const entries = models.flatMap((model) => {
    const { groups } = model.mining?.training ?? {};
    const played = cast.filter((member) => member.model === model.id).map(({ inputs = [] }) => inputs);
    const fixings = groups && hasChecks(protocol) ? [[], ...groups.map((group) => [group]), ...played] : [];
    return fixings.map((fixed): [string, [Model, Fixed[]]] => [
      keyOfSample(model, fixed),
      [model, fixed.filter((each) => groupWith(model, each))],
    ]);
  });
  return new Map(entries);
}

/** Also where it still names a group that no model has, whose value the user may have meant to leave out. */
export function lacksAudit(known: ToAudit): boolean {
  const { audited, protocol = NO_PROTOCOL } = known;
  const [own, older] = [samplesIn(known, known.models), samplesIn(known, known.older)];
  const keys = audited?.samples.map(({ key }) => key) ?? [];
  const isCurrent = audited && dequal(meaningsIn(audited.protocol), meaningsIn(protocol));
  return (
    keys.some((key) => !own.has(key) && !older.has(key)) ||
    [...own.keys()].some((key) => !isCurrent || !keys.includes(key))
  );
}

/** What is known of the older models is kept as far as it still holds. */
export function auditOf(known: ToAudit, { log, renamings }: Data): LastAudit {
  const { protocol = NO_PROTOCOL } = known;
  const tallies = observedTallies(log, bound(protocol, vocabularyOfLog(log.taskNames, renamings)));
  for (const id of [STEPS, VISIT_LENGTH]) tallies.delete(id);
  const [own, older] = [samplesIn(known, known.models), samplesIn(known, known.older)];
  const fresh = [...own].map(([key, [model, fixed]]): AuditedSample => {
    const observations = observationsOf(log, model, fixed);
    return {
      key,
      figures: observations.length >= FEWEST_IN_A_GROUP ? figuresAmong(tallies, observations) : {},
    };
  });
  const kept = stillTrue(known.audited, protocol).filter(({ key }) => older.has(key) && !own.has(key));
  return { protocol, samples: [...fresh, ...kept] };
}
