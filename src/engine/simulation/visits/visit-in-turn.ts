import { type Mind, outcomeOf, type Script } from "../../world/agent";
import { SET_KIT_ASIDE, TAKE_KIT_BACK } from "../objects/wear-and-carry";
import { agendaOf, observationsToPlay, openObservation, type Part } from "../performer/part";
import { Performer } from "../performer/performer";

const PAUSE_BETWEEN_OBSERVATIONS_MS = 2000;

/** Her main procedure over and over, for each of her subjects in turn. Each observation begins and ends at her base. */
export function* visitInTurn(part: Part, mind: Mind): Script {
  const { member, model, diary } = part;
  const cued = part.cues && agendaOf(part, mind, { behaviours: part.cues.behaviours, longestStays: [] });
  const performer = new Performer(part, mind, cued);
  for (let number = 0; number < observationsToPlay(part); number++) {
    performer.acts.subject = member.subjects[number % member.subjects.length];
    yield* performer.acts.walkTo(member.base);
    yield* performer.acts.lookRound();
    yield* performer.acts.changeKit(SET_KIT_ASIDE);
    const row = openObservation(part, mind, performer.acts.subject);
    const { overrunMs } = yield* performer.call(model.procedures[0].id, [number], { visit: number });
    const finishedMs = mind.nowMs;
    yield* performer.acts.walkTo(member.base);
    diary.observations.complete(row, { endMs: mind.nowMs, overrunMs: overrunMs + mind.nowMs - finishedMs });
    yield* performer.acts.changeKit(TAKE_KIT_BACK);
    yield* outcomeOf({ kind: "wait", ms: PAUSE_BETWEEN_OBSERVATIONS_MS });
  }
}
