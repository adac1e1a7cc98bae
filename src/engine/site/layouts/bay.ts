import type { Site } from "../site";
import { SiteBuilder } from "../site-builder";

const [BAY_EAST, EAST] = [8, 12.4];
const [STATION_NORTH, DOOR_WALL, SOUTH] = [3.4, 7.2, 9.8];

/** `side` is 1 with its head to the west wall, and -1 to the east. She stands on the patient's left, by the drip. */
function addBed(plan: SiteBuilder, side: number, y: number): void {
  const [wall, facing] = side > 0 ? [0, 90] : [BAY_EAST, 270];
  const put = (kind: Parameters<SiteBuilder["put"]>[0], out: number, along: number, turned = facing) =>
    plan.put(kind, wall + side * out, y + side * along, turned);
  put("hospital-bed", 1.2, 0);
  put("drip-stand", 0.3, -0.85);
  put("locker", 0.3, 0.8);
  put("armchair", 0.95, 1);
  put("overbed-table", 1.9, -0.75, (facing + 90) % 360);
  put("curtain", 0.55, -1.45, facing - 90);
}

/** Four beds in one room, each with its own drip, table, chair and curtain, beside a nurses' station. */
export function bay(): Site {
  const plan = new SiteBuilder("ward-bay", "Four-bed bay");
  plan.room("bay", "Bay", "patient-room", [0, 0], [BAY_EAST, DOOR_WALL]);
  plan.room("station", "Nurses' station", "office", [BAY_EAST, STATION_NORTH], [EAST, DOOR_WALL]);
  plan.room("corridor", "Corridor", "corridor", [0, DOOR_WALL], [EAST, SOUTH]);
  plan.wall([0, 0], [BAY_EAST, 0], ["window", 4, 2.4]);
  plan.wall([0, 0], [0, SOUTH], ["window", 8.5, 1.5]);
  plan.wall([BAY_EAST, 0], [BAY_EAST, DOOR_WALL]);
  plan.wall([0, DOOR_WALL], [BAY_EAST, DOOR_WALL], ["door", 4, 1.4]);
  plan.wall([BAY_EAST, STATION_NORTH], [EAST, STATION_NORTH]);
  plan.wall([EAST, STATION_NORTH], [EAST, SOUTH], ["door", 5.1, 1.2]);
  plan.wall([0, SOUTH], [EAST, SOUTH]);

  for (const y of [1.8, 4.9]) addBed(plan, 1, y);
  for (const y of [1.7, 4.8]) addBed(plan, -1, y);
  plan.put("monitor", 3.1, 0.32);
  plan.put("trolley", 4.9, 0.32);
  plan.put("sink", 1.5, DOOR_WALL - 0.32, 180);
  plan.put("bin", 2.25, DOOR_WALL - 0.28, 180);
  plan.put("hand-rub", 3, DOOR_WALL - 0.2, 180);
  plan.put("glove-station", 5.2, DOOR_WALL - 0.25, 180);
  plan.put("computer", 3.95, 0.32);

  plan.put("hand-rub", 3, DOOR_WALL + 0.2);
  plan.put("glove-station", 2.45, DOOR_WALL + 0.25);
  plan.put("bin", 1.85, DOOR_WALL + 0.28);
  plan.put("sink", 1.1, DOOR_WALL + 0.32);
  plan.put("trolley", 5.4, DOOR_WALL + 0.31);
  plan.put("monitor", 6.2, DOOR_WALL + 0.31);
  plan.put("cabinet", 9, STATION_NORTH + 0.4);
  plan.put("fridge", 10.15, STATION_NORTH + 0.4);
  plan.put("worktop", 11, STATION_NORTH + 0.38);
  plan.put("station", 9.6, DOOR_WALL - 0.6, 180);
  plan.put("plant", 0.4, SOUTH - 0.4);
  return plan.site;
}
