import type { ObjectKind } from "../../../engine/simulation/scenario/object-kinds";
import type { Scenario } from "../../../engine/simulation/scenario/scenario";
import type { Site } from "../../../engine/site/site";
import { commitScenario } from "../../state/project/current-scenario";

/** What the parts of a kind's panel are handed. */
export type KindProps = { scenario: Scenario; site: Site; kind: ObjectKind };

export function commitKind(label: string, { id }: ObjectKind, change: Partial<ObjectKind>): void {
  commitScenario(label, ({ kinds }) => {
    Object.assign(kinds?.find((kind) => kind.id === id) ?? {}, change);
  });
}
