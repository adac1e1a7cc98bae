import type { Site } from "../site";
import { SiteBuilder } from "../site-builder";

/** A garden room that opens on to a fenced lawn. */
export function garden(): Site {
  const plan = new SiteBuilder("garden", "Back garden");
  plan.room("house", "House", "living-room", [0, 0], [3.2, 6.4]);
  plan.room("patio", "Patio", "yard", [3.2, 0], [5.2, 6.4]);
  plan.room("lawn", "Lawn", "lawn", [5.2, 0], [11.6, 6.4]);
  plan.wall([0, 0], [3.2, 0], ["window", 1.6, 1.4]);
  plan.wall([0, 0], [0, 6.4]);
  plan.wall([0, 6.4], [3.2, 6.4], ["window", 1.6, 1.4]);
  plan.wall([3.2, 0], [3.2, 6.4], ["window", 1.3, 1.3], ["door", 3.4, 1.1], ["window", 5.3, 1.3]);
  plan.fence([3.2, 0], [11.6, 0], [11.6, 6.4], [3.2, 6.4]);
  plan.put("sofa", 0.52, 1.8, 90);
  plan.put("rug", 1.75, 1.8, 90);
  plan.put("shelves", 0.28, 4.6, 90);
  plan.put("plant", 0.4, 5.9);
  plan.put("bench", 4.25, 0.45);
  plan.put("kennel", 6.2, 0.75);
  plan.put("flower-bed", 8.4, 0.45);
  plan.put("tree", 10.7, 0.9);
  plan.put("daisies", 9.2, 3.6, 90);
  return plan.site;
}
