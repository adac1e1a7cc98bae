import type { Kit } from "../../kit";
import type { Task } from "../../model/task";
import { outsideTheRoom } from "../space/visit-places";

/** She cannot do these from the corridor, so they take her in whatever came before. */
const ONLY_INSIDE = ["bedside", "room"];
/** What she has used at the bedside, and may handle again after she has left. */
const CARRIED_OUT: Kit["right"][] = ["stethoscope", "cuff"];

/** Whether a visit has come into the patient's room, and so where each of its steps is done. */
export class SideOfDoor {
  #isOutside: boolean;
  #hasLeft = false;

  /** Where no task is the entering, a visit is inside from the first. */
  constructor(tasks: readonly Task[]) {
    this.#isOutside = tasks.some(({ staging }) => staging.kit?.inside);
  }

  /** The place for her next step. */
  placeOf({ staging: { place, kit } }: Task): string {
    const wasOutside = this.#isOutside;
    const goesIn = ONLY_INSIDE.includes(place) && !(this.#hasLeft && CARRIED_OUT.includes(kit?.right));
    this.#isOutside = kit?.inside === undefined ? wasOutside && !goesIn : !kit.inside;
    this.#hasLeft ||= kit?.inside === false;
    if (place === "here" && this.#isOutside === wasOutside) return place;
    return this.#isOutside ? outsideTheRoom(place) : place === "here" ? "room" : place;
  }
}
