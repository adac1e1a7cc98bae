import type { Model } from "../../../engine/model/model";
import type { Scenario } from "../../../engine/simulation/scenario";
import type { Shift } from "../../../engine/simulation/shift/shift";
import type { Site } from "../../../engine/site/site";
import { commit } from "../../project/store";
import { report } from "../../shell/messages";

/** What the parts of the scenario dialog are handed. */
export type Editing = { scenario: Scenario; site: Site; models: Model[] };

export type EditingShift = Editing & { shift: Shift };

/** A refusal is shown, and changes nothing. */
export function editScenario(
  { id }: Scenario,
  label: string,
  edit: (draft: Scenario, sites: Site[]) => void,
): void {
  try {
    commit(label, ({ scenarios, sites }) => {
      const draft = scenarios.find((each) => each.id === id);
      if (draft) edit(draft, sites);
    });
  } catch (error) {
    report(error);
  }
}

export function changeShift(scenario: Scenario, label: string, change: Partial<Shift>): void {
  editScenario(scenario, label, (draft) => void Object.assign(draft.shift ?? {}, change));
}
