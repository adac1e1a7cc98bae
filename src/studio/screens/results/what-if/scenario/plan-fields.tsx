import { PencilRuler } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { withOwnPlan } from "../../../../../engine/project/edit/edit-scenarios";
import { onPlan } from "../../../../../engine/project/edit/with-site";
import { bedsIn, patientsIn } from "../../../../../engine/simulation/scenario/staffing";
import { ward } from "../../../../../engine/site/layouts/ward";
import { counted } from "../../../../../engine/text";
import { Button } from "../../../../controls/button";
import { Select } from "../../../../controls/fields/select";
import { commitRehoused } from "../../../../state/edits/commit-site";
import { currentProject, replaceProject, useProject } from "../../../../state/project/store";
import { showScenario } from "../../../../state/project/view";
import type { Editing } from "./edit";

const WARDS = [
  {},
  { rooms: 16 },
  { rooms: 8, beds: 2 },
  { rooms: 16, beds: 2 },
  { rooms: 32, beds: 2 },
] as const;

export function PlanFields({ scenario, site }: Editing): ReactElement {
  const own = useProject((project) => project.sites);
  const sites = useMemo(
    () => [
      ...own,
      ...WARDS.map((size) => ward(size)).filter(({ id }) => !own.some((each) => each.id === id)),
    ],
    [own],
  );
  const patients = patientsIn(scenario).length;
  const offered = sites.filter(
    (each) =>
      each === site ||
      (scenario.kind === "home" ? own.includes(each) : patients > 0 && bedsIn(each).length >= patients),
  );

  function choose(id: string): void {
    const chosen = sites.find((each) => each.id === id) ?? site;
    commitRehoused("Change plan", onPlan(currentProject(), scenario, chosen));
  }
  function redraw(): void {
    replaceProject("Copy the plan", withOwnPlan(currentProject(), scenario));
    showScenario(scenario.id, "Site");
  }
  return (
    <>
      <div className="scenario-fields">
        <div className="scenario-wide-field">
          <Select
            label="Plan"
            value={site.id}
            options={offered.map((each) => ({
              value: each.id,
              label: patients > 0 ? `${each.name} (${counted(bedsIn(each).length, "bed")})` : each.name,
            }))}
            onChange={choose}
          />
        </div>
      </div>
      <div className="row">
        <Button icon={PencilRuler} onPress={redraw}>
          Redraw it for this scenario
        </Button>
        <span className="small soft">Other scenarios keep the plan as it is.</span>
      </div>
    </>
  );
}
