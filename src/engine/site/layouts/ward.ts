import type { Site } from "../site";
import { SiteBuilder } from "../site-builder";

const WIDTH = 4.8;
const DEPTH = 4.4;
const CORRIDOR = 2.6;
const SOUTH_ROW = DEPTH + CORRIDOR;

function addPatientRoom(plan: SiteBuilder, number: number, x: number, y: number): void {
  const north = y === 0;
  const [doorY, windowY, out] = north ? [DEPTH, 0, 1] : [y, y + DEPTH, -1];
  plan.room(`room-${number}`, `Room ${number}`, "patient-room", [x, y], [x + WIDTH, y + DEPTH]);
  plan.wall([x, doorY], [x + WIDTH, doorY], ["door", 4, 1.1]);
  plan.wall([x, windowY], [x + WIDTH, windowY], ["window", north ? 3.85 : 3, 1.3]);
  plan.put("hospital-bed", x + 1.2, y + 2.3, 90);
  plan.put("drip-stand", x + 0.3, y + 1.45, 90);
  plan.put("monitor", x + 0.5, y + 0.45, 45);
  plan.put("bin", x + 1.3, y + 0.28);
  plan.put("sink", x + 1.95, y + 0.32);
  plan.put("glove-station", x + 2.68, y + 0.25);
  plan.put("trolley", x + 4.45, y + 1.8, 270);
  plan.put("computer", x + 4.45, y + 2.6, 270);
  plan.put("locker", x + 0.3, y + 3.1, 90);
  plan.put("overbed-table", x + 1.6, y + 3);
  plan.put("curtain", x + 0.18, y + 3.85, 90);
  plan.put("armchair", x + 2.45, y + 4, 180);
  plan.put("hand-rub", x + 3.2, doorY - out * 0.2, north ? 180 : 0);
  plan.put("hand-rub", x + 3.1, doorY + out * 0.2, north ? 0 : 180);
}

/** Eight single rooms along a corridor, with the medication room and the nurses' station in the middle. */
export function ward(): Site {
  const plan = new SiteBuilder("ward", "Eight-room ward");
  const [east, south, middle] = [5 * WIDTH, SOUTH_ROW + DEPTH, 2 * WIDTH];
  [0, 1, 3, 4].forEach((column, index) => {
    addPatientRoom(plan, index + 1, column * WIDTH, 0);
  });
  [4, 3, 1, 0].forEach((column, index) => {
    addPatientRoom(plan, index + 5, column * WIDTH, SOUTH_ROW);
  });
  for (let column = 0; column <= 5; column++) {
    plan.wall([column * WIDTH, 0], [column * WIDTH, DEPTH]);
    plan.wall([column * WIDTH, SOUTH_ROW], [column * WIDTH, south]);
  }

  plan.room("corridor", "Corridor", "corridor", [0, DEPTH], [east, SOUTH_ROW]);
  plan.wall([0, DEPTH], [0, SOUTH_ROW], ["window", CORRIDOR / 2, 1.5]);
  plan.wall([east, DEPTH], [east, SOUTH_ROW], ["door", CORRIDOR / 2, 1.2]);
  plan.put("plant", 0.4, DEPTH + 0.4);
  plan.put("bench", WIDTH + 1.3, DEPTH + 0.36);
  plan.put("bench", 3 * WIDTH + 1.3, DEPTH + 0.36);

  plan.room("medication-room", "Medication room", "store", [middle, 0], [middle + WIDTH, DEPTH]);
  plan.wall([middle, 0], [middle + WIDTH, 0]);
  plan.wall([middle, DEPTH], [middle + WIDTH, DEPTH], ["door", 2.4, 1.1]);
  plan.put("cabinet", middle + 1.5, 0.4);
  plan.put("fridge", middle + 2.65, 0.4);
  plan.put("worktop", middle + 3.5, 0.38);
  plan.put("sink", middle + 4.33, 0.33);
  plan.put("shelves", middle + 0.28, 1.5, 90);
  plan.put("trolley", middle + 4.45, 2.8, 270);

  plan.room("station", "Nurses' station", "office", [middle, SOUTH_ROW], [middle + WIDTH, south]);
  plan.wall([middle, south], [middle + WIDTH, south], ["window", 2.4, 2.4]);
  plan.put("station", middle + 1.9, SOUTH_ROW + 0.75);
  plan.put("dining-table", middle + 1.9, south - 0.75);
  plan.put("plant", middle + 0.45, south - 0.45);
  plan.put("armchair", middle + 3.2, south - 0.5, 180);
  plan.put("armchair", middle + 4.1, south - 0.5, 180);
  return plan.site;
}
