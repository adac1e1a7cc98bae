import type { Routine } from "../routine/routine";
import { copyFields, editedFields, mergeItems } from "./merge-fields";

/** Carries the user's changes onto a routine that has been fitted afresh. */
export function mergeRoutine(mined: Routine | undefined, edited: Routine, fresh: Routine): void {
  fresh.behaviours = mergeItems(mined?.behaviours ?? [], edited.behaviours, fresh.behaviours, ({ id }) => id);
  if (mined) copyFields(edited, fresh, editedFields(mined, edited, ["behaviours"]));
}
