import type { Site } from "../site";
import { SiteBuilder } from "../site-builder";

const SERVICE_WIDTH = 4.8;
const DEPTH = 4.4;
const CORRIDOR = 2.6;
const SOUTH_ROW = DEPTH + CORRIDOR;
const SOUTH = SOUTH_ROW + DEPTH;
const ROOM_WIDTHS = { 1: 4.8, 2: 7.8 };
/** So many pairs of rooms share a medication room and a station. */
const COLUMNS_A_BLOCK = 8;

type Beds = keyof typeof ROOM_WIDTHS;

function addPatientRoom(plan: SiteBuilder, number: number, x: number, y: number, beds: Beds): void {
  const north = y === 0;
  const east = x + ROOM_WIDTHS[beds];
  const [doorY, windowY, out] = north ? [DEPTH, 0, 1] : [y, y + DEPTH, -1];
  plan.room(`room-${number}`, `Room ${number}`, "patient-room", [x, y], [east, y + DEPTH]);
  plan.wall([x, doorY], [east, doorY], ["door", 4, 1.1]);
  plan.wall([x, windowY], [east, windowY], ["window", north || beds > 1 ? 3.85 : 3, 1.3]);
  plan.put("hospital-bed", x + 1.2, y + 2.3, 90);
  plan.put("drip-stand", x + 0.3, y + 1.45, 90);
  plan.put("monitor", x + 0.5, y + 0.45, 45);
  plan.put("bin", x + 1.3, y + 0.28);
  plan.put("sink", x + 1.95, y + 0.32);
  plan.put("glove-station", x + 2.68, y + 0.25);
  plan.put("locker", x + 0.3, y + 3.1, 90);
  plan.put("overbed-table", x + 1.6, y + 3);
  plan.put("curtain", x + 0.18, y + 3.85, 90);
  plan.put("armchair", x + 2.45, y + 4, 180);
  plan.put("hand-rub", x + 3.2, doorY - out * 0.2, north ? 180 : 0);
  plan.put("hand-rub", x + 3.1, doorY + out * 0.2, north ? 0 : 180);
  if (beds === 1) {
    plan.put("trolley", x + 4.45, y + 1.8, 270);
    plan.put("computer", x + 4.45, y + 2.6, 270);
    return;
  }
  plan.put("trolley", x + 5.3, y + 0.32);
  plan.put("computer", x + 6.15, y + 0.33);
  plan.put("hospital-bed", east - 1.2, y + 2.3, 270);
  plan.put("drip-stand", east - 0.3, y + 3.15, 270);
  plan.put("locker", east - 0.3, y + 1.5, 270);
  plan.put("curtain", east - 0.18, y + 3.85, 270);
  plan.put("armchair", x + 5.5, y + 4, 180);
}

/** For what is done before going in and after coming out. Rooms that face each other share a sink and the trolleys. */
function furnishCorridor(plan: SiteBuilder, x: number): void {
  for (const [y, out, facing] of [
    [DEPTH, 1, 0],
    [SOUTH_ROW, -1, 180],
  ]) {
    plan.put("glove-station", x + 2.6, y + out * 0.25, facing);
    plan.put("bin", x + 2, y + out * 0.28, facing);
  }
  plan.put("sink", x + 1.3, DEPTH + 0.32);
  plan.put("trolley", x + 1.3, SOUTH_ROW - 0.31, 180);
  plan.put("monitor", x + 0.55, SOUTH_ROW - 0.31, 180);
}

/** A medication room, with a nurses' station across the corridor. */
function addServices(plan: SiteBuilder, x: number, suffix: string): void {
  const east = x + SERVICE_WIDTH;
  plan.room(`medication-room${suffix}`, `Medication room${suffix}`, "store", [x, 0], [east, DEPTH]);
  plan.wall([x, 0], [east, 0]);
  plan.wall([x, DEPTH], [east, DEPTH], ["door", 2.4, 1.1]);
  plan.put("cabinet", x + 1.5, 0.4);
  plan.put("fridge", x + 2.65, 0.4);
  plan.put("worktop", x + 3.5, 0.38);
  plan.put("sink", x + 4.33, 0.33);
  plan.put("shelves", x + 0.28, 1.5, 90);
  plan.put("trolley", x + 4.45, 2.8, 270);

  plan.room(`station${suffix}`, `Nurses' station${suffix}`, "office", [x, SOUTH_ROW], [east, SOUTH]);
  plan.wall([x, SOUTH], [east, SOUTH], ["window", 2.4, 2.4]);
  plan.put("station", x + 1.9, SOUTH_ROW + 0.75);
  plan.put("dining-table", x + 1.9, SOUTH - 0.75);
  plan.put("plant", x + 0.45, SOUTH - 0.45);
  plan.put("armchair", x + 3.2, SOUTH - 0.5, 180);
  plan.put("armchair", x + 4.1, SOUTH - 0.5, 180);
}

/** Pairs of rooms along a corridor, with a medication room and a nurses' station in the middle of each block. */
export function ward({ rooms = 8, beds = 1 }: { rooms?: number; beds?: Beds } = {}): Site {
  const plan =
    rooms === 8 && beds === 1
      ? new SiteBuilder("ward", "Eight-room ward")
      : new SiteBuilder(
          `ward-${rooms}-${beds}`,
          `Ward of ${rooms} ${beds === 1 ? "single" : "double"} rooms`,
        );
  const columns = Math.ceil(rooms / 2);
  const [wests, services]: number[][] = [[], []];
  let east = 0;
  for (let column = 0; column < columns; column++) {
    const first = column - (column % COLUMNS_A_BLOCK);
    if (column - first === Math.floor(Math.min(COLUMNS_A_BLOCK, columns - first) / 2)) {
      services.push(east);
      east += SERVICE_WIDTH;
    }
    wests.push(east);
    east += ROOM_WIDTHS[beds];
  }

  for (const [index, x] of wests.entries()) addPatientRoom(plan, index + 1, x, 0, beds);
  for (const [index, x] of wests.toReversed().entries())
    addPatientRoom(plan, columns + index + 1, x, SOUTH_ROW, beds);
  for (const x of [...wests, ...services, east].sort((a, b) => a - b)) {
    plan.wall([x, 0], [x, DEPTH]);
    plan.wall([x, SOUTH_ROW], [x, SOUTH]);
  }

  plan.room("corridor", "Corridor", "corridor", [0, DEPTH], [east, SOUTH_ROW]);
  plan.wall([0, DEPTH], [0, SOUTH_ROW], ["window", CORRIDOR / 2, 1.5]);
  plan.wall([east, DEPTH], [east, SOUTH_ROW], ["door", CORRIDOR / 2, 1.2]);
  plan.put("plant", 0.4, DEPTH + 0.4);
  for (const x of [0.95, 3.85]) plan.put("bench", services[0] + x, DEPTH + 0.36);
  for (const [index, x] of services.entries()) addServices(plan, x, index > 0 ? ` ${index + 1}` : "");
  for (const x of wests) furnishCorridor(plan, x);
  return plan.site;
}
