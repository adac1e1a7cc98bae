import type { Site } from "../site";
import { SiteBuilder } from "../site-builder";

/** A one-bedroom flat. */
export function home(): Site {
  const plan = new SiteBuilder("home", "One-bedroom flat");
  plan.room("kitchen", "Kitchen", "kitchen", [0, 0], [5, 3.8]);
  plan.room("bathroom", "Bathroom", "bathroom", [5, 0], [7.4, 3.8]);
  plan.room("bedroom", "Bedroom", "bedroom", [7.4, 0], [11.2, 3.8]);
  plan.room("living-room", "Living room", "living-room", [0, 3.8], [5, 7.8]);
  plan.room("hall", "Hall", "corridor", [5, 3.8], [11.2, 5.8]);
  plan.room("porch", "Front garden", "lawn", [5, 5.8], [11.2, 7.8]);
  plan.wall([0, 0], [5, 0], ["window", 2.4, 1.2]);
  plan.wall([5, 0], [11.2, 0], ["window", 1.5, 0.7], ["window", 5.2, 1.1]);
  plan.wall([0, 0], [0, 7.8], ["window", 2.5, 1.2], ["window", 5.8, 1.6]);
  plan.wall([0, 3.8], [5, 3.8], ["gap", 4, 1.2]);
  plan.wall([5, 3.8], [11.2, 3.8], ["door", 1.5, 0.95], ["door", 5.3, 0.95]);
  plan.wall([5, 0], [5, 7.8], ["gap", 4.8, 1.2]);
  plan.wall([7.4, 0], [7.4, 3.8]);
  plan.wall([11.2, 0], [11.2, 5.8]);
  plan.wall([5, 5.8], [11.2, 5.8], ["door", 3, 1]);
  plan.wall([0, 7.8], [5, 7.8], ["window", 2.5, 2]);

  plan.put("fridge", 0.45, 0.4);
  plan.put("worktop", 1.25, 0.38);
  plan.put("sink", 2.1, 0.33);
  plan.put("toaster", 2.88, 0.38);
  plan.put("cooker", 3.58, 0.38);
  plan.put("worktop", 4.36, 0.38);
  plan.put("bin", 4.7, 1.7, 270);
  plan.put("medicine-cupboard", 4.75, 2.5, 270);
  plan.put("dining-table", 1.7, 2.85);
  plan.put("dining-chair", 1.7, 2.26);
  plan.put("dining-chair", 0.85, 2.85, 90);

  plan.put("shower", 5.56, 0.56);
  plan.put("toilet", 6.8, 0.42);
  plan.put("basin", 5.3, 2, 90);

  plan.put("bed", 8.5, 2.2, 90);
  plan.put("locker", 7.72, 3.25, 90);
  plan.put("wardrobe", 8.9, 0.37);

  plan.put("sofa", 0.52, 5.9, 90);
  plan.put("rug", 2.2, 5.9, 90);
  plan.put("television", 4.7, 6.7, 270);
  plan.put("desk", 2.1, 4.18);
  plan.put("armchair", 2.3, 7.3, 180);
  plan.put("plant", 0.4, 7.4);
  plan.put("plant", 0.4, 4.25);
  plan.put("flower-bed", 9.9, 6.25);
  return plan.site;
}
