// A home's story: an ordinary day, an incident, and the alarm.
import { DAY_MS, dayOf, HOUR_MS, MINUTE_MS } from "../calendar";
import { groupBy } from "../maps";
import { reasonFor } from "../monitoring/monitor";
import { noticedMs, type Outcome } from "../monitoring/score";
import type { Shows } from "../project/document/story";
import { Refusal } from "../refusal";
import { momentOf } from "../simulation/anchors";
import { INCIDENT_TRAITS, type IncidentKind } from "../simulation/scenario/incident";
import { type HomeScenario, monitorOf, withRole } from "../simulation/scenario/scenario";
import { observationAt } from "../simulation/trace/moment";
import { capitalised, counted, quoted } from "../text";
import { ordinaryDay } from "./ordinary-day";
import { guessingQuestions } from "./questions";
import type { Sources } from "./sources";
import { setting, speedFor, type Telling, type Told, type WatchedRun } from "./told";
import { sentences, spokenLength, timeOfDay } from "./wording";

/** How long a day, and the wait for an alarm, take to play. */
const [DAY_SHOWN_MS, WAIT_SHOWN_MS] = [90_000, 12_000];
const [LEAD_IN_MS, LINGER_MS] = [MINUTE_MS, 20_000];

function residentOf({ cast }: HomeScenario, id?: string): number {
  const member = cast.findIndex((each) => (id === undefined ? each.role === "resident" : each.id === id));
  if (member < 0) throw new Refusal("Nobody lives in this home.");
  return member;
}

const dayNumber = ({ trace }: WatchedRun, atMs: number) => dayOf(atMs) - dayOf(trace.startMs) + 1;

export function tellDay(
  sources: Sources,
  scenario: HomeScenario,
  { from }: Extract<Shows, { kind: "visit" }>,
): Told {
  const run = sources.run(scenario);
  const { trace, resolved, watch } = run;
  const member = residentOf(scenario, from?.member);
  const [agent, { routine }] = [trace.agents[member], resolved.models[member]];
  const chosenMs = from && momentOf(run, from).atMs;
  const day = chosenMs === undefined ? ordinaryDay(run, member) : observationAt(agent, chosenMs);
  const [fromMs, nextMs] = [
    agent.observations.startMs[day],
    Math.min(agent.observations.endMs[day], trace.endMs),
  ];
  const all = Array.from(agent.behaviours.behaviour).flatMap((index, row) => {
    const behaviour = routine?.behaviours[index];
    const [startMs, endMs] = [
      agent.behaviours.startMs[row],
      Math.min(agent.behaviours.endMs[row], trace.endMs),
    ];
    return behaviour ? { behaviour, startMs, endMs } : [];
  });
  const today = all.filter(({ startMs }) => startMs >= fromMs && startMs < nextMs);
  // Her longest sleep is the night's, and any other a nap.
  const night = today
    .filter(({ behaviour, startMs }) => behaviour.isSleep && startMs < fromMs + DAY_MS)
    .sort((a, b) => b.endMs - b.startMs - (a.endMs - a.startMs))
    .at(0);
  const toMs =
    night && night.startMs > (chosenMs ?? fromMs) ? Math.min(nextMs, night.startMs + 10 * MINUTE_MS) : nextMs;
  const awake = today.filter(({ behaviour, startMs }) => !behaviour.isSleep && startMs < toMs);
  const longest = [...groupBy(awake, ({ behaviour }) => behaviour.name)]
    .map(([name, times]) => ({
      name,
      ms: times.reduce((sum, { startMs, endMs }) => sum + endMs - startMs, 0),
    }))
    .sort((a, b) => b.ms - a.ms)
    .slice(0, 2);
  const hasWoken = all.some(({ behaviour, endMs }) => behaviour.isSleep && endMs === fromMs);
  const alarms = watch.alarms.filter(({ atMs }) => atMs >= fromMs && atMs < toMs).length;
  const doings = awake.map(({ behaviour: { id, name }, startMs }) => ({
    id,
    words: name,
    afterMs: startMs - fromMs,
  }));
  return {
    title: from ? `Day ${dayNumber(run, fromMs)}` : "An ordinary day",
    text: sentences(
      "This day is simulated from her routine.",
      hasWoken &&
        night &&
        `She gets up at ${timeOfDay(fromMs)} and goes to bed at ${timeOfDay(night.startMs)}.`,
      watch.sensors.length > 0 &&
        `The home has ${counted(watch.sensors.length, "sensor")}, and each lights up as it fires.`,
    ),
    ending: sentences(
      longest.length > 0 && `She spends longest on ${quoted(longest.map(({ name }) => name))}.`,
      watch.sensors.length > 0 &&
        (alarms === 0 ? "No alarm is raised all day." : `The day has ${counted(alarms, "alarm")}.`),
    ),
    turnsAfterMs: toMs - fromMs,
    opensAfterMs: chosenMs && chosenMs - fromMs,
    speed: speedFor(toMs - fromMs, DAY_SHOWN_MS),
    scenes: [{ label: "Simulated", run, member, fromMs, toMs, isWholeSite: true }],
    questions: guessingQuestions(doings, [all.map(({ behaviour }) => behaviour.name)]),
    caution: sources.cautionAbout(scenario),
  };
}

const HAPPENS: Record<IncidentKind, string> = {
  fall: "she falls, and cannot get up",
  "not-getting-up": "she does not get up",
  "night-wandering": "she gets up and wanders from room to room",
  "going-out-less": "she begins to go out less and less",
  "forgotten-medication": "she forgets her medication",
  "cooker-left-on": "she turns the cooker on and walks away",
  "dead-sensor": "a sensor stops working",
};

/** The run and its incidents. A scenario that has none is given a fall, on its third afternoon if it lasts so long. */
export function withAnIncident(
  sources: Sources,
  scenario: HomeScenario,
): { run: WatchedRun; isAdded: boolean } {
  const own = sources.run(scenario);
  const [resident] = withRole(scenario, "resident");
  if (own.watch.outcomes.length > 0 || !resident) return { run: own, isAdded: false };
  const { startMs, endMs } = own.trace;
  const afterMs = Math.min(
    (dayOf(startMs) + 2) * DAY_MS + 16 * HOUR_MS - startMs,
    Math.floor((endMs - startMs) / 2),
  );
  const fall = {
    id: "fall",
    kind: "fall",
    member: resident.id,
    when: { afterMs },
    lastsMs: INCIDENT_TRAITS.fall.lastsMs,
  } as const;
  return { run: sources.run({ ...scenario, incidents: [fall] }), isAdded: true };
}

function theAlarm(
  run: WatchedRun,
  scenario: HomeScenario,
  outcome: Outcome,
): Pick<Told, "title" | "text" | "ending" | "isEndingBad"> & { atMs: number } {
  const { watch, trace } = run;
  const waitMs = noticedMs(outcome);
  const alarm = watch.alarms.find(({ atMs }) => atMs - outcome.fromMs === waitMs);
  const atMs = alarm?.atMs ?? Math.min(outcome.toMs, trace.endMs);
  const falsely = watch.verdicts.filter((verdict) => verdict === "false").length;
  const [waited, { fallDeadlineMs, learningDays }] = [
    spokenLength(atMs - outcome.fromMs),
    monitorOf(scenario),
  ];
  return {
    atMs,
    title: "The alarm",
    text: `The monitor sees only the sensors, and compares them with ${counted(learningDays, "ordinary day")}. How long will it take to notice?`,
    ending: sentences(
      alarm
        ? `The alarm is raised after ${waited}, at ${timeOfDay(atMs)}. ${reasonFor(alarm)}.`
        : `After ${waited}, no alarm has been raised for it.`,
      alarm &&
        outcome.result !== "caught" &&
        (outcome.kind === "fall"
          ? `It should have come within ${spokenLength(fallDeadlineMs)}.`
          : "By then it was over."),
      `In these ${spokenLength(trace.endMs - trace.startMs)} the monitor raised ${falsely === 0 ? "no false alarm" : counted(falsely, "false alarm")}.`,
    ),
    isEndingBad: outcome.result !== "caught",
  };
}

export function tellIncident(
  sources: Sources,
  shows: Extract<Shows, { kind: "incident" | "alarm" }>,
): Telling {
  const scenario = sources.scenario(shows.scenario);
  if (scenario.kind !== "home")
    throw new Refusal("Its scenario is no longer a home. Delete it, or draft the story again.");
  const { run, isAdded } = withAnIncident(sources, scenario);
  const { outcomes, sensors } = run.watch;
  const outcome = outcomes.at(shows.incident) ?? outcomes.at(-1);
  if (!outcome) throw new Refusal("Nothing happens in this run. Add an incident under Incidents.");
  if (shows.kind === "alarm" && sensors.length === 0)
    throw new Refusal("The home has no sensors, so there can be no alarm. Add some under Site → Sensors.");
  const { kind, where } = outcome;
  const alarm = shows.kind === "alarm" ? theAlarm(run, scenario, outcome) : undefined;
  const turnsMs = alarm?.atMs ?? outcome.fromMs;
  const fromMs = alarm ? outcome.fromMs : Math.max(run.trace.startMs, turnsMs - LEAD_IN_MS);
  const speed = alarm && speedFor(turnsMs - fromMs, WAIT_SHOWN_MS);
  const toMs = Math.min(run.trace.endMs, turnsMs + (speed ? speed * 1000 : LINGER_MS));
  const { atMs: _, ...words } = alarm ?? {
    atMs: turnsMs,
    title: "The incident",
    text: sentences(
      `It is day ${dayNumber(run, fromMs)} of the simulation, at ${timeOfDay(fromMs)}.`,
      isAdded && "What comes next is staged for this story.",
    ),
    ending: `${where ? `${where}, ` : ""}${timeOfDay(turnsMs)}. ${capitalised(HAPPENS[kind])}.`,
    turnIs: "surprise" as const,
    isEndingBad: true,
  };
  const scene = {
    label: "Simulated",
    run,
    member: residentOf(scenario, outcome.member),
    fromMs,
    toMs,
    isWholeSite: !!alarm,
  };
  return {
    told: {
      ...words,
      turnsAfterMs: turnsMs - fromMs,
      speed,
      scenes: [scene],
      questions: [],
      caution: sources.cautionAbout(scenario),
    },
    settings: setting("Incident", outcomes, outcomes.indexOf(outcome), (each, incident) => [
      `${INCIDENT_TRAITS[each.kind].label}, day ${dayNumber(run, each.fromMs)} at ${timeOfDay(each.fromMs)}`,
      { ...shows, incident },
    ]),
  };
}
