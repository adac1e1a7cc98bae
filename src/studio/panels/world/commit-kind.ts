import type { Kind } from "../../../engine/simulation/scenario/object-kinds";
import { commitScenario } from "../../state/project/current-scenario";

export function commitKind(label: string, { id }: Kind, change: Partial<Kind>): void {
  commitScenario(label, ({ kinds }) => {
    Object.assign(kinds?.find((kind) => kind.id === id) ?? {}, change);
  });
}
