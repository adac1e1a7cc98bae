import type { Model } from "../../../../../engine/model/model";
import { changeShiftOf } from "../../../../../engine/project/edit/edit-scenarios";
import type { Scenario, ShiftScenario } from "../../../../../engine/simulation/scenario/scenario";
import type { Shift } from "../../../../../engine/simulation/scenario/shift";
import { staffed } from "../../../../../engine/simulation/scenario/staffing";
import type { Site } from "../../../../../engine/site/site";
import { report } from "../../../../state/messages/messages";
import { commitTo } from "../../../../state/project/current-scenario";

/** What the parts of the scenario dialog are handed. */
export type Editing = { scenario: Scenario; site: Site; models: Model[] };

export type EditingShift = Editing & { scenario: ShiftScenario; shift: Shift };

/** A refusal is shown, and changes nothing. */
export function editScenario<Of extends Scenario>(
  scenario: Of,
  label: string,
  edit: (draft: Of) => void,
): void {
  try {
    commitTo(scenario, label, edit);
  } catch (error) {
    report(error);
  }
}

export function changeShift(scenario: ShiftScenario, label: string, change: Partial<Shift>): void {
  editScenario(scenario, label, (draft) => changeShiftOf(draft, change));
}

export function changeStaffing(
  scenario: ShiftScenario,
  site: Site,
  counts: Parameters<typeof staffed>[2],
): void {
  editScenario(scenario, "Change staffing", (draft) => {
    const { absent, offDuty, ...changed } = staffed(scenario, site, counts);
    Object.assign(draft, changed, { absent, offDuty });
  });
}
