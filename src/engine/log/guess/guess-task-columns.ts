import { observationRank, taskRank } from "../cells/column-names";
import { isNoTick, isTick, sideOf } from "../layout/task-columns";
import type { TaskColumnsMapping } from "../spec";
import { mayHoldTimes } from "./guess-times";
import { best, isTimeKind, type Profile } from "./profile";
import type { Proposal } from "./proposal";

const FOR = { ticksInTime: 6, ticks: 3, pairs: 6, times: 3.5 };

function longestStretch(profiles: Profile[], fits: (profile: Profile) => boolean): Profile[] {
  const stretches: Profile[][] = [[]];
  for (const profile of profiles) {
    if (fits(profile)) stretches[stretches.length - 1].push(profile);
    else stretches.push([]);
  }
  return stretches.reduce((a, b) => (b.length > a.length ? b : a));
}

const holdsTicks = ({ values, isAdded }: Profile) =>
  !isAdded && values.every((text) => isTick(text) || isNoTick(text));

const isPaired = ({ name }: Profile) => sideOf(name).task !== name;

/** The layout as well as the columns allow, for a person who has said that it is this one. */
export function assumeTaskColumns(
  profiles: Profile[],
  layout: TaskColumnsMapping["layout"],
): TaskColumnsMapping {
  const found =
    layout === "ticks"
      ? longestStretch(profiles, holdsTicks)
      : longestStretch(
          profiles,
          (each) => ["clock", "moment"].includes(each.kind) || (isPaired(each) && each.kind !== "text"),
        );
  const run = found.length > 0 ? found : profiles;
  const rest = profiles.filter((profile) => !run.includes(profile));
  const start =
    layout === "ticks" ? rest.find((each) => mayHoldTimes(each) && each.kind !== "date") : undefined;
  const isUnique = ({ distinct, codes }: Profile) => !start && distinct === codes.length;
  return {
    layout,
    from: run[0].name,
    to: run[run.length - 1].name,
    name: best(rest, (each) => (isTimeKind(each) ? 0 : observationRank(each.name) + Number(isUnique(each))))
      ?.name,
    start: start?.name,
    date: (start ?? run[0]).kind === "clock" ? rest.find(({ kind }) => kind === "date")?.name : undefined,
  };
}

/** Neighbouring columns that are headed by tasks, in a table that has no column of them. */
export function taskColumnProposals(profiles: Profile[]): Proposal[] {
  if (profiles.some(({ name, kind }) => taskRank(name) >= 2 && kind === "text")) return [];
  const names = profiles.map(({ name }) => name);
  return (["ticks", "times"] as const).flatMap((layout): Proposal[] => {
    const mapping = assumeTaskColumns(profiles, layout);
    const run = profiles.slice(names.indexOf(mapping.from), names.indexOf(mapping.to) + 1);
    const tasks = new Set(run.map(({ name }) => sideOf(name).task.toLowerCase())).size;
    if (layout === "ticks") {
      const support = mapping.start ? FOR.ticksInTime : FOR.ticks;
      return run.length > 1 && run.every(holdsTicks) ? [{ mapping, support, isNamed: false }] : [];
    }
    if (run.some(({ kind }) => kind === "text")) return [];
    if (tasks > 1 && tasks * 2 === run.length) return [{ mapping, support: FOR.pairs, isNamed: false }];
    return tasks > 2 && run.every(isTimeKind) ? [{ mapping, support: FOR.times, isNamed: false }] : [];
  });
}
