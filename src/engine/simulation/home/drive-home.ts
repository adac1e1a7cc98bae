import { HOUR_MS } from "../../calendar";
import type { Agenda } from "../../model/agenda/agenda";
import type { Routine } from "../../model/routine";
import { type Mind, outcomeOf, type Script } from "../../world/agent";
import type { Driver, Surroundings } from "../performer/driver";
import { agendaOf, observationsToPlay, openObservation, type Part } from "../performer/part";
import { type Company, Performer } from "../performer/performer";
import type { ResolvedScenario } from "../scenario/resolved";
import type { HomeScenario } from "../scenario/scenario";
import { livesAtHome } from "../scenario/scenario";
import { visitInTurn } from "../visits/visit-in-turn";
import { comeAndGo } from "./come-and-go";
import { disturbanceOf } from "./disturbance";
import { hasOthers, isGuest } from "./household";
import { SharedHome } from "./shared-home";

/** With less time than this before the next need, she stays where she is. */
const SHORTEST_REST_MS = 90_000;

export function driveHome(resolved: ResolvedScenario<HomeScenario>, around: Surroundings): Driver {
  const disturbance = disturbanceOf(resolved);
  const home = hasOthers(resolved.scenario) ? new SharedHome(resolved, around) : undefined;
  return {
    script(part, mind) {
      const { routine } = part.model;
      if (home && isGuest(part.member)) return comeAndGo(part, mind, home);
      if (!livesAtHome(part.scenario, part.index) || !routine) return visitInTurn(part, mind);
      const own = disturbance.of(part.index);
      if (!home) return live(part, mind, routine, agendaOf(part, mind, routine, own));
      const agenda = agendaOf(part, mind, routine, {
        ...own,
        alter: (need) => own.alter?.(home.frontDoor.alter(part, need)),
        holds: (need) => home.frontDoor.holds(part, need),
      });
      return live(part, mind, routine, agenda, home.join(part, agenda).company);
    },
    records: (agents) => ({
      incidents: disturbance.happenings(agents, around.world.nowMs, home?.help.rescues),
    }),
  };
}

/** An observation is a day, from one morning's waking to the next. */
function* live(part: Part, mind: Mind, routine: Routine, agenda: Agenda, company?: Company): Script {
  const { member, diary } = part;
  const performer = new Performer(part, mind, agenda, { company });
  const longestDayMs = (routine.behaviours.some(({ isSleep }) => isSleep) ? 36 : 24) * HOUR_MS;
  performer.acts.subject = member.subjects[0];
  yield* performer.acts.lookRound();

  for (let day = 0; day < observationsToPlay(part); day++) {
    const row = openObservation(part, mind, performer.acts.subject);
    const dawnMs = mind.nowMs;
    for (let hasWoken = false; mind.nowMs - dawnMs < (hasWoken ? 18 * HOUR_MS : longestDayMs); ) {
      const { wakings } = performer;
      let occurrence = agenda.begin(mind.nowMs);
      if (!occurrence && agenda.nextMs - mind.nowMs > SHORTEST_REST_MS) occurrence = yield* performer.rest();
      else if (!occurrence) yield* outcomeOf({ kind: "wait", ms: agenda.nextMs - mind.nowMs });
      if (occurrence) yield* performer.behaviour(occurrence);
      hasWoken = performer.wakings > wakings;
    }
    diary.observations.complete(row, { endMs: mind.nowMs });
  }
}
