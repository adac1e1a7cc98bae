import { HOUR_MS, MINUTE_MS } from "../../calendar";
import type { World } from "../../world/world";
import type { Driver, Surroundings } from "../performer/driver";
import type { ResolvedScenario } from "../scenario/resolved";
import type { ShiftScenario } from "../scenario/scenario";
import { Board } from "./board";
import { work } from "./work";

const SPELL_MS = 10 * MINUTE_MS;
const LONGEST_OVERTIME_MS = 48 * HOUR_MS;
/** With more calls than this waiting for each nurse, the ward is not going to catch up. */
const MOST_WAITING = 100;

export function driveShift(resolved: ResolvedScenario<ShiftScenario>, around: Surroundings): Driver {
  const board = new Board(resolved, around);
  return {
    script: (part, mind) => work(part, mind, board),
    listener: board.autonomy.listener,
    workOvertime: () => workOvertime(around.world, board),
    records: () => ({ duties: board.records() }),
  };
}

/** A shift is measured by playing on past its end, so that work which it leaves undone is counted like any other. */
function workOvertime(world: World, board: Board): boolean {
  const lastMs = world.nowMs + LONGEST_OVERTIME_MS;
  while (world.nowMs < lastMs) {
    const untilMs = world.nowMs + SPELL_MS;
    board.stayOpen(untilMs);
    // The last spell is for the walk back to the station.
    const isLast = board.owesNothing;
    if (board.callsWaiting > MOST_WAITING * board.agendas.length) return false;
    world.advance(untilMs);
    if (isLast) return true;
  }
  return false;
}
