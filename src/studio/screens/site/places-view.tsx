import { CheckCheck } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import type { Model } from "../../../engine/model/model";
import type { TaskId } from "../../../engine/model/task";
import type { Scenario } from "../../../engine/simulation/scenario/scenario";
import { playerOf } from "../../../engine/simulation/scenario/scenario";
import type { Site } from "../../../engine/site/site";
import { spotsOf } from "../../../engine/site/spots";
import { counted } from "../../../engine/text";
import { Button } from "../../controls/button";
import { commitModel } from "../../state/project/current-model";
import { OwnPlaces } from "./own-places";
import { placeOptions, StagingTable } from "./staging-table";
import { TaskPreview } from "./task-preview";

function confirmAll(): void {
  commitModel("confirm every place", (model) => ({
    ...model,
    tasks: model.tasks.map((task) => ({ ...task, staging: { ...task.staging, origin: "edited" } })),
  }));
}

type Props = { model: Model; scenario: Scenario; site: Site };

export function PlacesView({ model, scenario, site }: Props): ReactElement {
  const [shownId, show] = useState<TaskId>();
  const spots = useMemo(() => spotsOf(site), [site]);
  const offered = useMemo(() => new Set(["here", ...spots.map((spot) => spot.place)]), [spots]);
  const places = useMemo(() => placeOptions(offered), [offered]);
  const tasks = model.tasks.filter((task) => !task.opens);
  const shown = tasks.find(({ id }) => id === shownId) ?? tasks.at(0);
  const member = scenario.cast[playerOf(scenario, model.id)];
  const guessed = tasks.filter((task) => task.staging.origin === "assumed").length;

  return (
    <div className="site-screen">
      <section className="site-panel">
        <header className="row site-heading">
          <div className="grow">
            <h2>Where each task is done</h2>
            <p className="soft">
              {guessed > 0
                ? `${counted(guessed, "place and pose was", "places and poses were")} guessed from task names.`
                : "Every place and pose is confirmed."}{" "}
              Choose a row to see it.
            </p>
          </div>
          <Button variant="primary" icon={CheckCheck} isDisabled={guessed === 0} onPress={confirmAll}>
            Confirm all
          </Button>
        </header>
        <div className="scrolls site-scroll">
          <StagingTable tasks={tasks} offered={offered} places={places} shown={shown?.id} onShow={show} />
          <OwnPlaces {...{ scenario, site, spots, tasks }} member={member} />
        </div>
      </section>
      <TaskPreview site={site} spots={spots} scenario={scenario} member={member} task={shown} />
    </div>
  );
}
