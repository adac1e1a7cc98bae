import { type ReactElement, useState } from "react";
import { freeSiteId } from "../../../engine/project/edit/with-site";
import type { ImportedLevel } from "../../../engine/project/sweet-home/sites";
import type { Scenario } from "../../../engine/simulation/scenario/scenario";
import { counted } from "../../../engine/text";
import { Button } from "../../controls/button";
import { Dialog } from "../../controls/dialog";
import { Notice } from "../../controls/notice";
import { commitChoiceOfSite } from "../../state/edits/commit-site";
import { currentProject } from "../../state/project/store";
import { useOfferedPlan } from "./open-plan";
import { PlanCards } from "./plan-cards";

type Props = { scenario: Scenario; fileName: string; levels: ImportedLevel[] };

const close = () => useOfferedPlan.setState({ offered: undefined });

export function ImportDialog({ scenario, fileName, levels }: Props): ReactElement {
  const [chosen, choose] = useState(
    Math.max(
      0,
      levels.findIndex((level) => level.isSelected),
    ),
  );
  const { site, foundRooms, leftOut } = levels[chosen];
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
      {leftOut.length > 0 && (
        <details>
          <summary>
            {counted(site.furniture.length, "piece")} of furniture matched by name, and{" "}
            {counted(leftOut.length, "thing")} left out
          </summary>
          <p className="soft small">
            These have no match here, are off the floor or are in no wall: {[...new Set(leftOut)].join(", ")}.
          </p>
        </details>
      )}
    </Dialog>
  );
}
