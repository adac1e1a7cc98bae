import { DAY_MS } from "../../calendar";
import { Refusal } from "../../refusal";
import { randomStream } from "../../stats/random";
import { type Mind, outcomeOf, type Script } from "../../world/agent";
import { SET_KIT_ASIDE, TAKE_KIT_BACK } from "../objects/wear-and-carry";
import { agendaOf, openObservation, type Part } from "../performer/part";
import { Performer } from "../performer/performer";
import { arrivals } from "../scenario/timetable";
import type { SharedHome } from "./shared-home";

/** A resident who was out is given this long to get in and take her coat off. */
const ON_THE_STEP_MS = 120_000;

/** A carer or a visitor. An observation is one visit, from the front door and back, in which she plays her procedure once. */
export function comeAndGo(part: Part, mind: Mind, home: SharedHome): Script {
  const agenda = agendaOf(part, mind, { behaviours: part.cues?.behaviours ?? [], longestStays: [] });
  const { person, company } = home.join(part, agenda);
  const performer = new Performer(part, mind, agenda, { company });
  const { scenario, member, model, diary } = part;
  const { startMs, length, seed } = scenario;
  if (!person.isOut)
    throw new Refusal(
      `“${member.name}” cannot come in: the plan has no door to the outside. Add one on the Site tab.`,
    );

  function* visit(number: number): Script {
    const { acts } = performer;
    if (person.visits?.isOut) yield* outcomeOf({ kind: "wait", ms: ON_THE_STEP_MS });
    yield* acts.changeKit(SET_KIT_ASIDE);
    const row = openObservation(part, mind, undefined);
    yield* acts.walkTo("corridor");
    // Nobody has answered, so she goes to look.
    if (person.visits && home.help.isDown(person.visits)) yield* acts.walkTo("bedside");
    const urgent = agenda.begin(mind.nowMs);
    if (urgent) yield* performer.behaviour(urgent);
    const { overrunMs } = yield* performer.call(model.procedures[0].id, [number], { visit: number });
    yield* acts.walkTo("outside");
    // She may have seen something on her way out.
    for (let late = agenda.begin(mind.nowMs); late; late = agenda.begin(mind.nowMs)) {
      yield* performer.behaviour(late);
      yield* acts.walkTo("outside");
    }
    diary.observations.complete(row, { endMs: mind.nowMs, overrunMs });
    yield* acts.changeKit(TAKE_KIT_BACK);
  }

  function* play(): Script {
    const toMs = startMs + ("ms" in length ? length.ms : length.observations * DAY_MS);
    const streamOf = (time: number) => randomStream(seed, member.id, "comes", time);
    let number = 0;
    for (const atMs of arrivals(member.comes ?? [], { fromMs: startMs, toMs }, streamOf)) {
      if (atMs < mind.nowMs) continue;
      yield* outcomeOf({ kind: "wait", ms: atMs - mind.nowMs });
      if (!home.frontDoor.letsIn(person)) continue;
      yield* visit(number++);
      home.frontDoor.seesOut(person);
    }
  }
  return play();
}
