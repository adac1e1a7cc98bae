import type { Site } from "../site";
import { SiteBuilder } from "../site-builder";

const [EAST, DOOR_WALL, SOUTH] = [5.8, 4.8, 7.2];

/** One bed with room all round it, and what a sterile procedure needs within a step of its head. */
export function procedureRoom(): Site {
  const plan = new SiteBuilder("ward-procedure-room", "Procedure room");
  plan.room("room-1", "Procedure room", "patient-room", [0, 0], [EAST, DOOR_WALL]);
  plan.room("corridor", "Corridor", "corridor", [0, DOOR_WALL], [EAST, SOUTH]);
  plan.wall([0, 0], [EAST, 0]);
  plan.wall([0, 0], [0, SOUTH], ["window", 2.7, 1.4]);
  plan.wall([EAST, 0], [EAST, SOUTH], ["door", 6, 1.2]);
  plan.wall([0, DOOR_WALL], [EAST, DOOR_WALL], ["door", 4.8, 1.3]);
  plan.wall([0, SOUTH], [EAST, SOUTH]);

  plan.put("hospital-bed", 2.3, 2.8, 90);
  plan.put("ultrasound", 0.85, 1.6, 90);
  plan.put("trolley", 3.1, 1.2);
  plan.put("drip-stand", 0.6, 2.8, 90);
  plan.put("monitor", 0.4, 3.7, 90);
  plan.put("shelves", 0.9, 0.28);
  plan.put("cabinet", 2.3, 0.38);
  plan.put("bin", 3.75, 0.28);
  plan.put("sink", 4.45, 0.32);
  plan.put("glove-station", 5.25, 0.25);
  plan.put("computer", 5.45, 2, 270);
  plan.put("overbed-table", 5.5, 3, 270);
  plan.put("curtain", 0.7, 4.6, 180);
  plan.put("armchair", 2, 4.38, 180);
  plan.put("hand-rub", 3.85, DOOR_WALL - 0.2, 180);

  plan.put("hand-rub", 3.85, DOOR_WALL + 0.2);
  plan.put("glove-station", 3.3, DOOR_WALL + 0.25);
  plan.put("bin", 2.7, DOOR_WALL + 0.28);
  plan.put("sink", 2, DOOR_WALL + 0.32);
  plan.put("trolley", 1, DOOR_WALL + 0.31);
  return plan.site;
}
