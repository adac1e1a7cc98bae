import type { Site } from "../site";
import { SiteBuilder } from "../site-builder";

/** A base, a field with cover and supplies, and a flag at the far end. */
export function arena(): Site {
  const plan = new SiteBuilder("arena", "Capture-the-flag field");
  plan.room("base", "Base", "store", [0, 0], [2.8, 8]);
  plan.room("field", "Field", "lawn", [2.8, 0], [10.5, 8]);
  plan.room("checkpoint", "Checkpoint", "yard", [10.5, 0], [13.5, 8]);
  plan.wall([0, 0], [2.8, 0]);
  plan.wall([0, 0], [0, 8], ["window", 4, 2]);
  plan.wall([0, 8], [2.8, 8]);
  plan.wall([2.8, 0], [2.8, 8], ["gap", 4, 1.6]);
  plan.fence([2.8, 0], [13.5, 0], [13.5, 8], [2.8, 8]);
  plan.put("shelves", 0.28, 1.4, 90);
  plan.put("bench", 0.36, 6.5, 90);
  plan.put("crates", 6.4, 3.8, 270);
  plan.put("crates", 9, 1.9, 290);
  plan.put("crates", 9.2, 6.1, 255);
  plan.put("ammunition-box", 5.4, 0.6);
  plan.put("first-aid-box", 5.4, 7.3, 180);
  plan.put("flag", 12.2, 4, 270);
  plan.put("tree", 7.6, 0.6);
  plan.put("tree", 12.7, 0.7);
  return plan.site;
}
