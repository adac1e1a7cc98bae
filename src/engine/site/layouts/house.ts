import type { Site } from "../site";
import { SiteBuilder } from "../site-builder";

/** A two-bedroom bungalow with a study, either side of a hall. */
export function house(): Site {
  const plan = new SiteBuilder("house", "Two-bedroom house");
  plan.room("bedroom", "Bedroom", "bedroom", [0, 0], [4.4, 4.2]);
  plan.room("bathroom", "Bathroom", "bathroom", [4.4, 0], [7.2, 4.2]);
  plan.room("study", "Study", "office", [7.2, 0], [10, 4.2]);
  plan.room("kitchen", "Kitchen", "kitchen", [10, 0], [15, 5.8]);
  plan.room("hall", "Hall", "corridor", [0, 4.2], [10, 5.8]);
  plan.room("spare-bedroom", "Spare bedroom", "bedroom", [0, 5.8], [4.4, 9.8]);
  plan.room("cloakroom", "Cloakroom", "bathroom", [4.4, 5.8], [6.2, 9.8]);
  plan.room("entrance", "Entrance", "corridor", [6.2, 5.8], [8.4, 9.8]);
  plan.room("living-room", "Living room", "living-room", [8.4, 5.8], [15, 9.8]);
  plan.room("garden", "Front garden", "lawn", [0, 9.8], [15, 12.2]);
  plan.wall([0, 0], [4.4, 0], ["window", 3.2, 1.3]);
  plan.wall([4.4, 0], [7.2, 0], ["window", 1.9, 0.8]);
  plan.wall([7.2, 0], [10, 0], ["window", 1.4, 1.3]);
  plan.wall([10, 0], [15, 0], ["window", 2.1, 1.3]);
  plan.wall([0, 0], [0, 9.8], ["window", 5, 0.9]);
  plan.wall([15, 0], [15, 9.8], ["window", 4.2, 1.6]);
  plan.wall([0, 4.2], [10, 4.2], ["door", 3.6, 0.95], ["door", 6.3, 0.95], ["door", 8.6, 0.95]);
  plan.wall([4.4, 0], [4.4, 4.2]);
  plan.wall([7.2, 0], [7.2, 4.2]);
  plan.wall([10, 0], [10, 5.8], ["gap", 5, 1.2]);
  plan.wall([0, 5.8], [8.4, 5.8], ["door", 2.65, 0.95], ["door", 5.3, 0.9], ["gap", 7.3, 1.6]);
  plan.wall([8.4, 5.8], [15, 5.8], ["gap", 2.9, 1.6]);
  plan.wall([4.4, 5.8], [4.4, 9.8]);
  plan.wall([6.2, 5.8], [6.2, 9.8]);
  plan.wall([8.4, 5.8], [8.4, 9.8], ["door", 1.1, 0.95]);
  plan.wall([0, 9.8], [8.4, 9.8], ["window", 2.6, 1.4], ["door", 7.3, 1]);
  plan.wall([8.4, 9.8], [15, 9.8], ["window", 1.8, 1.6], ["window", 4.8, 1.6]);

  plan.put("bed", 1.1, 2.3, 90);
  plan.put("locker", 0.3, 3.3, 90);
  plan.put("wardrobe", 1.5, 0.37);
  plan.put("sideboard", 4.1, 1.6, 270);

  plan.put("shower", 4.96, 0.56);
  plan.put("toilet", 6.6, 0.42);
  plan.put("basin", 6.9, 2.1, 270);
  plan.put("bath", 4.85, 3.25, 90);

  plan.put("desk", 8.6, 0.38);
  plan.put("shelves", 7.48, 2, 90);
  plan.put("plant", 9.65, 2);

  plan.put("fridge", 10.45, 0.4);
  plan.put("worktop", 11.25, 0.38);
  plan.put("sink", 12.1, 0.33);
  plan.put("toaster", 12.88, 0.38);
  plan.put("cooker", 13.58, 0.38);
  plan.put("worktop", 14.36, 0.38);
  plan.put("bin", 14.7, 1.7, 270);
  plan.put("medicine-cupboard", 10.25, 2.4, 90);
  plan.put("dining-table", 13.4, 4.1);
  plan.put("dining-chair", 13.4, 3.51);
  plan.put("dining-chair", 13.4, 4.69, 180);

  plan.put("bed", 1.1, 8.2, 90);
  plan.put("wardrobe", 1.1, 6.17);
  plan.put("plant", 4, 9.4);

  plan.put("toilet", 5.3, 9.38, 180);
  plan.put("basin", 4.7, 7.9, 90);
  plan.put("plant", 6.55, 8.4);

  plan.put("sofa", 14.48, 7.9, 270);
  plan.put("rug", 12.6, 7.9, 90);
  plan.put("coffee-table", 12.7, 7.9, 90);
  plan.put("armchair", 11.2, 9.3, 180);
  plan.put("television", 8.68, 8.7, 90);
  plan.put("shelves", 13.4, 6.08);

  plan.put("flower-bed", 2.6, 10.3);
  plan.put("flower-bed", 10.2, 10.3);
  plan.put("tree", 14.2, 11.4);
  return plan.site;
}
