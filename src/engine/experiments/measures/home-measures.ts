import { episodesOf } from "../../analysis/as-log/traced-log";
import { DAY_MS } from "../../calendar";
import { boutsOf } from "../../mining/routine/bouts";
import type { Outcome } from "../../monitoring/score";
import { foundMs, noticedMs } from "../../monitoring/score";
import { hasOthers } from "../../simulation/home/household";
import type { AfterFall, IncidentKind } from "../../simulation/scenario/incident";
import { INCIDENT_KINDS, INCIDENT_TRAITS } from "../../simulation/scenario/incident";
import type { ResolvedScenario } from "../../simulation/scenario/resolved";
import type { Scenario } from "../../simulation/scenario/scenario";
import type { Trace } from "../../simulation/trace/trace";
import { type Estimate, type Median, shareEstimate } from "../../stats/intervals";
import { indexOfLargest, sum } from "../../stats/summary";
import { AFTER_FALLS, type Study } from "../study/study";
import type { ReadAt, Tally } from "../trials/tally";
import { catchesIn, falseAlarmsAWeek, isFall, isFallThat, outcomesIn } from "../trials/tally";
import type { Figures, Measure } from "./measure";
import { measure } from "./measure";
import { timeSpent } from "./time-spent";
import type { Measuring } from "./work-done";
import { figuresOfTasks } from "./work-done";

/**
 * `of` gives it for one run or, with its interval, for many. Counts of incidents and alarms are pooled over the runs, and what
 * too few of them cannot tell is NaN. `reasonAgainst` says why the runs give no figure, if they should have given one.
 */
type AlarmMeasure = Measure & {
  of(tallies: Tally[], at: ReadAt): Estimate;
  reasonAgainst?(tallies: Tally[], at: ReadAt): string | undefined;
};

function caught(
  id: string,
  name: string,
  subject: string,
  counts?: (outcome: Outcome) => boolean,
): AlarmMeasure {
  return {
    ...measure(id, name, "share", `The share of ${subject} caught is # {lower|higher}`, "more"),
    most: 1,
    of: (tallies, at) => catchesIn(tallies, at, counts).share,
    reasonAgainst(tallies, at) {
      const { incidents, found } = catchesIn(tallies, at, counts);
      return incidents === 0 && found > 0 ? "Someone found every one before the monitor could." : undefined;
    },
  };
}

const caughtOfKind = (kind: IncidentKind, name: string, subject: string) =>
  caught(`caught:${kind}`, name, subject, (outcome) => outcome.kind === kind);

function asEstimate(delayMs: Median | undefined): Estimate {
  const { median = Number.NaN, low = Number.NaN, high = Number.NaN } = delayMs ?? {};
  return { mean: median, low, high };
}

/** They are listed only where someone else is at home. */
const MEASURES_OF_HELP: AlarmMeasure[] = [
  {
    ...measure(
      "helped",
      "Falls with help in time, from either",
      "share",
      "The share of falls with help in time is # {lower|higher}",
      "more",
    ),
    most: 1,
    of: (tallies, at) => catchesIn(tallies, at, isFall).helped,
  },
  {
    ...measure(
      "found",
      "Falls found first by someone",
      "share",
      "The share of falls that someone finds first is # {lower|higher}",
    ),
    most: 1,
    of(tallies, at) {
      const { found, incidents } = catchesIn(tallies, at, isFall);
      return shareEstimate(found, found + incidents);
    },
  },
  {
    ...measure(
      "foundDelay",
      "Median time until someone finds a fall",
      "ms",
      "A fall is found # {sooner|later}",
      "less",
    ),
    of: (tallies, at) => asEstimate(catchesIn(tallies, at, isFall).foundAfterMs),
    reasonAgainst(tallies, at) {
      const { foundAfterMs } = catchesIn(tallies, at, isFall);
      return foundAfterMs && foundAfterMs.low === undefined
        ? "Too few falls were found to say how soon."
        : undefined;
    },
  },
];

const FALLEN: Record<AfterFall, string> = { still: "lies still", stirs: "stirs", crawls: "crawls away" };

/** They are listed only where the falls are of more than one sort. */
const MEASURES_BY_FALL = AFTER_FALLS.map((sort) =>
  caught(`caught:fall:${sort}`, `Falls caught when she ${FALLEN[sort]}`, "these falls", isFallThat(sort)),
);

export const ALARM_MEASURES: AlarmMeasure[] = [
  caughtOfKind("fall", "Falls caught in time", "falls"),
  {
    ...measure(
      "fallDelay",
      "Median time to notice a fall",
      "ms",
      "A fall is noticed # {sooner|later}",
      "less",
    ),
    of: (tallies, at) => asEstimate(catchesIn(tallies, at, isFall).delayMs),
    reasonAgainst(tallies, at) {
      const { share, delayMs } = catchesIn(tallies, at, isFall);
      const isTooFew = Number.isFinite(share.mean) && Number.isNaN(delayMs?.low ?? Number.NaN);
      return isTooFew ? "Too few falls were noticed to say how soon." : undefined;
    },
  },
  {
    ...measure(
      "falseAlarms",
      "False alarms a week",
      "count",
      "There are # {fewer|more} false alarms a week",
      "less",
    ),
    of: falseAlarmsAWeek,
  },
  ...MEASURES_OF_HELP,
  ...MEASURES_BY_FALL,
  caught("caught", "All incidents caught", "incidents"),
  ...INCIDENT_KINDS.filter((kind) => kind !== "fall").map((kind) =>
    caughtOfKind(kind, `Caught: ${INCIDENT_TRAITS[kind].label.toLowerCase()}`, "these"),
  ),
];

export const HOME_MEASURES: Measure[] = [
  ...ALARM_MEASURES.map(({ of: _, reasonAgainst: __, ...each }) => each),
  measure("sleep", "Sleep, per day", "ms", "She sleeps # {less|more} a day"),
  measure("out", "Time out of the home, per day", "ms", "She is out # {less|more} a day"),
  measure("walking", "Walking at home, per day", "metres", "She walks # {less|more} a day"),
];

/** Whether a measure of a home tells anything of these scenarios. */
export function tellsOfHomes(
  { id }: Measure,
  scenarios: Scenario[],
  { afterFall }: Pick<Study, "afterFall">,
): boolean {
  if (MEASURES_BY_FALL.some((each) => each.id === id)) return afterFall?.length !== 1;
  const isShared = scenarios.some((scenario) => scenario.kind === "home" && hasOthers(scenario));
  return isShared || !MEASURES_OF_HELP.some((each) => each.id === id);
}

/** For each day of each resident. */
export function figuresOfDays(resolved: ResolvedScenario, trace: Trace, study: Measuring): Figures {
  const { scenario, models } = resolved;
  const residents = [...scenario.cast.keys()].filter((member) => scenario.cast[member].role === "resident");
  const days = (residents.length * (trace.endMs - trace.startMs)) / DAY_MS;
  const spent = trace.agents.map((agent, member) => timeSpent(trace, agent, models[member]));
  const aDay = (of: (member: number) => number[]) => sum(residents.flatMap(of)) / days;
  return {
    ...figuresOfTasks(resolved, spent, study, days),
    sleep: aDay((member) =>
      boutsOf(episodesOf(trace.agents[member], trace.endMs)).flatMap(({ behaviour, ownMs }) =>
        models[member].routine?.behaviours[behaviour].isSleep ? ownMs : [],
      ),
    ),
    out: aDay((member) =>
      spent[member].taskMs.filter((_, task) => models[member].tasks[task].staging.place === "outside"),
    ),
    walking: aDay((member) => [spent[member].metres]),
  };
}

/** Where a run best shows the measure: at its slowest incident or its first false alarm, or else in the ordinary weeks. */
export function momentOf({ id }: Measure, tally: Tally, at: ReadAt): { trial: number; atMs?: number } {
  if (id === "falseAlarms")
    return { trial: 0, atMs: tally.readings[at.sensitivity - 1].falseAlarms.at(0)?.atMs };
  const isOfFalls = id === "fallDelay" || MEASURES_OF_HELP.some((each) => each.id === id);
  const shown = outcomesIn(tally, at).filter((each) =>
    id.startsWith("found")
      ? isFall(each) && each.result === "found"
      : id === "caught" ||
        id === `caught:${each.kind}` ||
        id === `caught:fall:${each.afterFall}` ||
        (isOfFalls && isFall(each)),
  );
  const slowest =
    shown.find(({ result }) => result === "missed") ??
    shown.at(indexOfLargest(shown.map((each) => noticedMs(each) ?? foundMs(each) ?? 0)));
  return { trial: slowest?.trial ?? 0, atMs: slowest?.fromMs };
}
