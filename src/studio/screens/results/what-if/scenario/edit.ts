import type { Model } from "../../../../../engine/model/model";
import { changeShiftOf } from "../../../../../engine/project/edit-scenarios";
import type { Scenario } from "../../../../../engine/simulation/scenario";
import type { Shift } from "../../../../../engine/simulation/shift/shift";
import { staffed } from "../../../../../engine/simulation/shift/staffing";
import type { Site } from "../../../../../engine/site/site";
import { report } from "../../../../state/messages/messages";
import { commit } from "../../../../state/project/store";

/** What the parts of the scenario dialog are handed. */
export type Editing = { scenario: Scenario; site: Site; models: Model[] };

export type EditingShift = Editing & { shift: Shift };

/** A refusal is shown, and changes nothing. */
export function editScenario({ id }: Scenario, label: string, edit: (draft: Scenario) => void): void {
  try {
    commit(label, ({ scenarios }) => {
      const draft = scenarios.find((each) => each.id === id);
      if (draft) edit(draft);
    });
  } catch (error) {
    report(error);
  }
}

export function changeShift(scenario: Scenario, label: string, change: Partial<Shift>): void {
  editScenario(scenario, label, (draft) => changeShiftOf(draft, change));
}

export function changeStaffing(scenario: Scenario, site: Site, counts: Parameters<typeof staffed>[2]): void {
  editScenario(scenario, "Change staffing", (draft) => {
    const { absent, offDuty, ...changed } = staffed(scenario, site, counts);
    Object.assign(draft, changed, { absent, offDuty });
  });
}
