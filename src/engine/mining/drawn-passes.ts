// A number of passes is asked about only where its loop turns. If runs can leave the loop elsewhere, or come back to it,
// they do not make that number, and no habit can mend it.
import { someObservations } from "../model/play/observations";
import { passesInputOf, type Task } from "../model/task";
import type { Structure } from "./parts";

const PLAYED = { observations: 1000, steps: 20_000 };
/** Of the runs that enter the loop. Steps that were noted out of order lead some astray from even a true one. */
const LEAST_KEEPING = 0.75;

export function keepsToDrawnPasses(structure: Structure, tasks: Task[], counted: Task): boolean {
  const model = { id: "", name: "", tasks, ...structure };
  let [entered, kept] = [0, 0];
  for (const { inputs, steps } of someObservations(model, PLAYED)) {
    const made = steps.filter(({ task }) => task === counted).length;
    if (made > 0) entered++;
    if (made === inputs.get(passesInputOf(counted.name))) kept++;
  }
  return kept >= LEAST_KEEPING * entered;
}
