import type { Behaviour } from "../../../engine/model/routine";
import { taskColour } from "../../controls/task-colour";

export function behaviourColour({ id, mainTask }: Behaviour): string {
  return taskColour(mainTask ?? id);
}
