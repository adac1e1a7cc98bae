// Steps that a scenario puts in or takes out as a visit goes along. Her own way through the model stays just as it
// was, so a scenario differs from the baseline by these steps alone.
import type { Check } from "../../protocol/standard";
import { forbids } from "../../protocol/standard";
import type { Random } from "../../stats/random";

export const THE_END = -1;

/** Tasks are indexes into the model's. `task` is put in with this `chance`, or what a standard forbids is left out. */
export type Nudge = { id: string; task: number; chance: number } & (
  | { before: number; isFirstTimeOnly?: boolean }
  | { check: Check }
);

/** Given her next task, or the end, says which tasks she does in its place. */
type Filter = (next: number) => number[];

function leavingOut({ kind, isTask, isOf }: Check, isKept: boolean): Filter {
  let isBarred = kind === "never";
  return (next) => {
    if (isKept && isBarred && isTask[next]) return [];
    isBarred ||= !!(kind === "at-most-once" ? isTask : isOf)[next];
    return [next];
  };
}

/** A task that is due is put in at the last moment at which it counts. */
function puttingIn({ kind, isTask, isOf, undoes }: Check, offer: (isDue: boolean) => number[]): Filter {
  let [isDue, wasOf, runs] = [kind !== "after" && kind !== "after-each", false, 0];
  return (next) => {
    const beginsRun = !!isOf[next] && !wasOf;
    const isLastMoment =
      {
        before: beginsRun && runs === 0,
        "before-each": beginsRun,
        "after-each": (beginsRun || next === THE_END) && runs > 0,
      }[kind as string] ?? next === THE_END;
    const extra = isLastMoment ? offer(isDue) : [];
    wasOf = !!isOf[next];
    if (beginsRun) runs++;
    if (isTask[next]) isDue = false;
    else if ((wasOf && kind !== "done") || undoes?.[next]) isDue = true;
    return [...extra, next];
  };
}

function filterOf(nudge: Nudge, random: Random): Filter {
  // A number is drawn at every occasion, so that a higher chance only adds to what a lower one did.
  const offer = (isDue: boolean) => (random() < nudge.chance && isDue ? [nudge.task] : []);
  if ("check" in nudge)
    return forbids(nudge.check.kind)
      ? leavingOut(nudge.check, random() < nudge.chance)
      : puttingIn(nudge.check, offer);
  let times = 0;
  return (next) =>
    next === nudge.before ? [...offer(times++ === 0 || !nudge.isFirstTimeOnly), next] : [next];
}

/** For one observation. The end, once it is given, comes last in the answer. */
export function nudging(nudges: readonly Nudge[], stream: (id: string) => Random): Filter {
  const filters = nudges.map((nudge) => filterOf(nudge, stream(nudge.id)));
  return (next) => filters.reduce((tasks, filter) => tasks.flatMap(filter), [next]);
}
