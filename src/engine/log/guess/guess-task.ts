import { namesActor, taskRank } from "../cells/column-names";
import { combine } from "../layout/grouping";
import { phaseOf, splitMark } from "../layout/phase";
import { LIMITS } from "../limits";
import { best, changeShare, type Profile } from "./profile";

/** A column that is plainly called the task. */
export function namedTask(profiles: Profile[]): Profile | undefined {
  return best(profiles, (profile) => {
    const rank = taskRank(profile.name);
    const counter = profile.kind === "number" && rank < 3;
    if (rank < 2 || counter) return 0;
    return (
      rank + (profile.kind === "text" ? 0.5 : 0) + (profile.distinct > 1 ? 0.2 : 0) + profile.filledShare / 4
    );
  });
}

/** Otherwise the task is a modest set of words that changes from one step of an observation to the next. */
export function likeliestTask(profiles: Profile[], ids: Uint32Array): Profile | undefined {
  return best(profiles, (profile) => {
    const rows = profile.codes.length;
    if (profile.distinct === 0) return 0;
    return (
      10 +
      taskRank(profile.name) +
      3 * changeShare(profile, ids) +
      2 * profile.filledShare +
      (profile.kind === "text" ? 1.5 : 0) +
      Math.min(profile.distinct, 12) / 12 -
      (namesActor(profile.name) ? 2 : 0) -
      (rows > 20 && profile.distinct > 0.8 * rows ? 4 : 0) -
      (profile.distinct > LIMITS.tasks ? 5 : 0)
    );
  });
}

/** A column that splits just a few of the names, as a place does for sensors that are all called "Door". */
export function taskQualifier(task: Profile, others: Profile[], ids: Uint32Array): Profile | undefined {
  if (task.codes.length < 10 * task.distinct) return undefined;
  return others.find((other) => {
    if (other.kind !== "text" || other.filledShare < 1) return false;
    if (namesActor(other.name) || changeShare(other, ids) < 0.2) return false;
    const names = combine([task, other], " ").values.length - 1;
    return names > task.distinct && names <= 1.3 * task.distinct;
  });
}

/** A column of nothing but words such as start and complete. A sensor's ON and OFF are left as events. */
export function phaseColumn(profiles: Profile[]): Profile | undefined {
  return profiles.find((profile) => {
    if (profile.kind !== "text" || profile.distinct > 12) return false;
    const words = profile.column.coded().values.slice(1);
    if (words.length === 0 || words.some((word) => /^(on|off|open|close|present|absent|done)/i.test(word)))
      return false;
    const phases = words.map(phaseOf);
    if (/lifecycle/i.test(profile.name)) return phases.includes("complete") || phases.includes("start");
    return (
      !phases.includes(undefined) &&
      phases.includes("start") &&
      (phases.includes("complete") || phases.includes("point"))
    );
  });
}

/** A column of marks such as "Cook begin" and "Cook end", most of which have their other half. */
export function markColumn(profiles: Profile[]): Profile | undefined {
  return profiles.find((profile) => {
    const marks = profile.values.slice(1).map(splitMark);
    const started = new Set(marks.filter((mark) => mark?.phase === "start").map((mark) => mark?.task));
    const pairs = marks.filter((mark) => mark?.phase === "complete" && started.has(mark.task)).length;
    return pairs > 0 && 2 * pairs >= 0.7 * marks.length;
  });
}
