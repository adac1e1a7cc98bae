import { episodesOf } from "../../analysis/as-log/traced-log";
import { DAY_MS } from "../../calendar";
import { boutsOf } from "../../mining/routine/bouts";
import type { Outcome } from "../../monitoring/score";
import type { IncidentKind } from "../../simulation/scenario/incident";
import { INCIDENT_KINDS, INCIDENT_TRAITS } from "../../simulation/scenario/incident";
import type { Production } from "../../simulation/scenario/resolved";
import { livesAtHome } from "../../simulation/scenario/scenario";
import type { Trace } from "../../simulation/trace/trace";
import type { Estimate } from "../../stats/intervals";
import { sum } from "../../stats/summary";
import type { ReadAt, Tally } from "../trials/tally";
import { catchesIn, falseAlarmsAWeek, isFall } from "../trials/tally";
import type { Figures, Measure } from "./measure";
import { measure } from "./measure";
import { timeSpent } from "./time-spent";
import type { Measuring } from "./work-done";
import { figuresOfTasks } from "./work-done";

/** `of` gives it for one run or, with its interval, for many. Counts of incidents and alarms are pooled over the runs. */
type AlarmMeasure = Measure & {
  of(tallies: Tally[], at: ReadAt): Pick<Estimate, "mean"> & Partial<Estimate>;
};

function caught(
  id: string,
  name: string,
  subject: string,
  counts?: (outcome: Outcome) => boolean,
): AlarmMeasure {
  return {
    ...measure(id, name, "share", `${subject} caught # {less|more} often`, "more"),
    most: 1,
    of: (tallies, at) => catchesIn(tallies, at, counts).share,
  };
}

const caughtOfKind = (kind: IncidentKind, name: string, subject: string) =>
  caught(`caught:${kind}`, name, subject, (outcome) => outcome.kind === kind);

export const ALARM_MEASURES: AlarmMeasure[] = [
  caughtOfKind("fall", "Falls caught in time", "Falls are"),
  {
    ...measure(
      "fallDelay",
      "Median time to notice a fall",
      "ms",
      "A fall is noticed # {sooner|later}",
      "less",
    ),
    of(tallies, at) {
      const { median = Number.NaN, ...interval } = catchesIn(tallies, at, isFall).delayMs ?? {};
      return { mean: median, ...interval };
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
  caught("caught", "All incidents caught", "Incidents are"),
  ...INCIDENT_KINDS.filter((kind) => kind !== "fall").map((kind) =>
    caughtOfKind(kind, `Caught: ${INCIDENT_TRAITS[kind].label.toLowerCase()}`, "It is"),
  ),
];

export const HOME_MEASURES: Measure[] = [
  ...ALARM_MEASURES.map(({ of: _, ...each }) => each),
  measure("sleep", "Sleep, per day", "ms", "She sleeps # {less|more} a day"),
  measure("out", "Time out of the home, per day", "ms", "She is out # {less|more} a day"),
  measure("walking", "Walking at home, per day", "metres", "She walks # {less|more} a day"),
];

/** For each day of each resident. */
export function figuresOfDays(production: Production, trace: Trace, study: Measuring): Figures {
  const { scenario, models } = production;
  const residents = [...scenario.cast.keys()].filter((member) => livesAtHome(scenario, member));
  const days = (residents.length * (trace.endMs - trace.startMs)) / DAY_MS;
  const spent = trace.agents.map((agent, member) => timeSpent(trace, agent, models[member]));
  const aDay = (of: (member: number) => number[]) => sum(residents.flatMap(of)) / days;
  return {
    ...figuresOfTasks(production, spent, study, days),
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

/** Which of a run's trials shows the measure: the one with its incidents, or else the ordinary weeks. */
export function trialFor({ id }: Measure, tally: Tally | undefined): number {
  const shows = (kind: IncidentKind) =>
    id === "caught" || id === `caught:${kind}` || (id === "fallDelay" && kind === "fall");
  return tally?.incidents.find(({ kind }) => shows(kind))?.trial ?? 0;
}
