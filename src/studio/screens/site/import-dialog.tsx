import { type ReactElement, useState } from "react";
import { groupBy } from "../../../engine/maps";
import { freeSiteId } from "../../../engine/project/edit/with-site";
import { type LeftOut, REASONS } from "../../../engine/project/sweet-home/left-out";
import type { ImportedLevel } from "../../../engine/project/sweet-home/sites";
import type { Scenario } from "../../../engine/simulation/scenario/scenario";
import { counted, quoted } from "../../../engine/text";
import { Button } from "../../controls/button";
import { Dialog } from "../../controls/dialog";
import { Notice } from "../../controls/notice";
import { commitChoiceOfSite } from "../../state/edits/commit-site";
import { currentProject } from "../../state/project/store";
import { useOfferedPlan } from "./open-plan";
import { PlanCards } from "./plan-cards";

type Props = { scenario: Scenario; fileName: string; levels: ImportedLevel[] };

const close = () => useOfferedPlan.setState({ offered: undefined });

/** The list starts open if it has any of these, which change where she can go. */
const OF_THE_BUILDING: LeftOut["reason"][] = ["level", "layer", "opening"];

/** "Vent (6), Mirror". */
function tallied(names: readonly string[]): string {
  const alike = groupBy(names, (name) => name || "No name");
  return [...alike].map(([name, { length }]) => (length > 1 ? `${name} (${length})` : name)).join(", ");
}

export function ImportDialog({ scenario, fileName, levels }: Props): ReactElement {
  const [chosen, choose] = useState(
    Math.max(
      0,
      levels.findIndex((level) => level.isSelected),
    ),
  );
  const { site, foundRooms, leftOut, moved, trimmed } = levels[chosen];
  const lists = [
    ...Object.entries(REASONS).map(
      ([reason, heading]) =>
        [heading, leftOut.flatMap((each) => (each.reason === reason ? each.name : []))] as const,
    ),
    ["Kept, but moved clear of a wall, a door or other furniture", moved] as const,
  ].filter(([, names]) => names.length > 0);
  function accept(): void {
    commitChoiceOfSite("import a plan", scenario, { ...site, id: freeSiteId(currentProject(), site.id) });
    close();
  }
  return (
    <Dialog
      wide
      title={levels.length > 1 ? `Which level of “${fileName}”?` : `Import “${fileName}”`}
      onClose={close}
      hasCancel
      actions={
        <Button variant="primary" onPress={accept}>
          Use this plan
        </Button>
      }
    >
      <PlanCards
        label="Level"
        plans={levels.map(({ name, site }) => ({ name: name || site.name, site }))}
        chosen={chosen}
        onChoose={choose}
      />
      {foundRooms && (
        <Notice>
          The file names no rooms here, so they were found from its walls. Check them, and say what each is.
        </Notice>
      )}
      {trimmed.length > 0 && (
        <Notice>Where rooms overlapped, the smaller has the floor. That cut {quoted(trimmed)}.</Notice>
      )}
      {lists.length > 0 && (
        <details
          className="import-changes"
          open={leftOut.some(({ reason }) => OF_THE_BUILDING.includes(reason))}
        >
          <summary>
            {counted(site.furniture.length, "piece")} of furniture matched by name
            {moved.length > 0 && `, ${moved.length} moved a little`}, and {counted(leftOut.length, "thing")}{" "}
            left out
          </summary>
          <dl className="small">
            {lists.map(([heading, names]) => (
              <div key={heading}>
                <dt>{heading}</dt>
                <dd className="soft">{tallied(names)}</dd>
              </div>
            ))}
          </dl>
        </details>
      )}
    </Dialog>
  );
}
