import { Agenda } from "../model/routine/agenda";
import { HOUR_MS } from "../model/routine/calendar";
import type { Routine } from "../model/routine/routine";
import { randomStream } from "../stats/random";
import { type Mind, outcomeOf, type Script } from "../world/agent";
import { openObservation, type Part } from "./part";
import { Performer } from "./performer";
import type { Scenario } from "./scenario";

const PAUSE_BETWEEN_OBSERVATIONS_MS = 2000;
/** With less time than this before the next need, she stays where she is. */
const SHORTEST_REST_MS = 90_000;

/** An agent that plays a model: by its routine if it has one, and otherwise its main procedure over and over. */
export function play(part: Part, mind: Mind): Script {
  const { routine } = part.model;
  return routine ? live(part, mind, routine) : repeat(part, mind);
}

function observationsIn({ length }: Scenario): number {
  return "observations" in length ? length.observations : Number.POSITIVE_INFINITY;
}

function agendaOf({ scenario, member, interference, cues }: Part, mind: Mind, routine: Routine): Agenda {
  const stream = (...keys: (string | number)[]) => randomStream(scenario.seed, member.id, ...keys);
  const extras = [...(interference?.extras ?? []), ...(cues?.needs ?? [])];
  return new Agenda(routine, mind.nowMs, stream, { ...interference, extras });
}

/** Each observation begins and ends at her base. */
function* repeat(part: Part, mind: Mind): Script {
  const { scenario, member, model, diary } = part;
  const cued = part.cues && agendaOf(part, mind, { behaviours: part.cues.behaviours, longestStays: [] });
  const performer = new Performer(part, mind, cued);
  for (let number = 0; number < observationsIn(scenario); number++) {
    performer.subject = member.subjects[number % member.subjects.length];
    yield* performer.walkTo(member.base);
    yield* performer.lookRound();
    const row = openObservation(part, mind, performer.subject);
    const { overrunMs } = yield* performer.call(model.procedures[0].id, [number]);
    const finishedMs = mind.nowMs;
    yield* performer.walkTo(member.base);
    diary.observations.complete(row, { endMs: mind.nowMs, overrunMs: overrunMs + mind.nowMs - finishedMs });
    yield* outcomeOf({ kind: "wait", ms: PAUSE_BETWEEN_OBSERVATIONS_MS });
  }
}

/** An observation is a day, from one morning's waking to the next. */
function* live(part: Part, mind: Mind, routine: Routine): Script {
  const { scenario, member, diary } = part;
  const agenda = agendaOf(part, mind, routine);
  const performer = new Performer(part, mind, agenda);
  const longestDayMs = (routine.behaviours.some(({ isSleep }) => isSleep) ? 36 : 24) * HOUR_MS;
  performer.subject = member.subjects[0];
  yield* performer.lookRound();

  for (let day = 0; day < observationsIn(scenario); day++) {
    const row = openObservation(part, mind, performer.subject);
    const dawnMs = mind.nowMs;
    for (let hasWoken = false; mind.nowMs - dawnMs < (hasWoken ? 18 * HOUR_MS : longestDayMs); ) {
      let occurrence = agenda.begin(mind.nowMs);
      if (!occurrence && agenda.nextMs - mind.nowMs > SHORTEST_REST_MS) occurrence = yield* performer.rest();
      else if (!occurrence) yield* outcomeOf({ kind: "wait", ms: agenda.nextMs - mind.nowMs });
      if (occurrence) yield* performer.behaviour(occurrence);
      hasWoken = !!occurrence?.behaviour.isSleep;
    }
    diary.observations.complete(row, { endMs: mind.nowMs });
  }
}
