import type { ModelContent } from "../model";
import { copyFields, editedFields, mergeItems } from "./merge-fields";

/** Carries the user's changes onto a routine that has been fitted afresh. Each behaviour's procedure stays or goes with it. */
export function mergeRoutine(mined: ModelContent, edited: ModelContent, fresh: ModelContent): void {
  const { routine } = fresh;
  if (!mined.routine || !edited.routine || !routine) return;
  const fitted = routine.behaviours;
  const [before, own] = [mined.routine.behaviours, edited.routine.behaviours];
  routine.behaviours = mergeItems(before, own, fitted, ({ id }) => id);
  copyFields(edited.routine, routine, editedFields(mined.routine, edited.routine, ["behaviours"]));

  const among = (items: { id: string }[], id: string) => items.some((each) => each.id === id);
  fresh.procedures = [
    ...fresh.procedures.filter(({ id }) => !among(fitted, id) || among(routine.behaviours, id)),
    ...structuredClone(
      edited.procedures.filter(({ id }) => among(routine.behaviours, id) && !among(fitted, id)),
    ),
  ];
}
