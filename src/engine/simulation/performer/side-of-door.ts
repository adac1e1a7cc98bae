import type { Task } from "../../model/task";
import { outsideTheRoom } from "../space/visit-places";

/** She cannot do these from the corridor, so they take her in whatever came before. */
const ONLY_INSIDE = ["bedside", "room"];

/** Whether a visit has come into the patient's room, and so where each of its steps is done. */
export class SideOfDoor {
  #isOutside: boolean;

  /** Where no task is the entering, a visit is inside from the first. */
  constructor(tasks: readonly Task[]) {
    this.#isOutside = tasks.some(({ staging }) => staging.kit?.inside);
  }

  /** The place for her next step. */
  placeOf({ staging: { place, kit } }: Task): string {
    const wasOutside = this.#isOutside;
    this.#isOutside = kit?.inside === undefined ? wasOutside && !ONLY_INSIDE.includes(place) : !kit.inside;
    if (place === "here" && this.#isOutside === wasOutside) return place;
    return this.#isOutside ? outsideTheRoom(place) : place === "here" ? "room" : place;
  }
}
