import { CheckCheck, MapPin, Radar } from "lucide-react";
import { type ReactElement, type ReactNode, useMemo, useState } from "react";
import type { Model } from "../../engine/model/model";
import type { TaskId } from "../../engine/model/task";
import { defaultScenario, SETTING_NAMES, type Setting } from "../../engine/simulation/default-scenario";
import type { Scenario } from "../../engine/simulation/scenario";
import type { Site } from "../../engine/site/site";
import { spotsOf } from "../../engine/site/spots";
import { counted } from "../../engine/text";
import { Button } from "../controls/button";
import { Segmented } from "../controls/segmented";
import { Select } from "../controls/select";
import { commitModel, useModel } from "../project/current-model";
import { commit, useProject } from "../project/store";
import { useScenario } from "../simulate/current-scenario";
import { NothingToPlay } from "../simulate/nothing-to-play";
import { WorldButton } from "../world/world-dialog";
import { Rehearsal } from "./rehearsal";
import { SensorsView } from "./sensors/sensors-view";
import { showSitePart, useSitePart } from "./site-part";
import { placeOptions, StagingTable } from "./staging-table";
import "./site.css";

const PARTS = [
  { value: "places", label: "Places", icon: MapPin },
  { value: "sensors", label: "Sensors", icon: Radar },
] as const;

function confirmAll(): void {
  commitModel("confirm every place", (model) => ({
    ...model,
    tasks: model.tasks.map((task) => ({ ...task, staging: { ...task.staging, origin: "edited" } })),
  }));
}

/** The cast belongs to the site and is replaced with it. Kinds are kept, and so are objects whose furniture is there too. */
function moveTo(setting: Setting, model: Model, { id, name, seed, length, ...before }: Scenario): void {
  const { site, scenario } = defaultScenario(model, setting);
  const joined = <Item extends { id: string }>(kept: Item[] = [], added: Item[] = []) => [
    ...kept,
    ...added.filter((item) => !kept.some((each) => each.id === item.id)),
  ];
  const kinds = joined(before.kinds, scenario.kinds);
  const staying = before.objects.filter(({ at }) => site.furniture.some((piece) => piece.id === at));
  const objects = joined(staying, scenario.objects);
  commit("change the site", (project) => {
    project.scenarios = project.scenarios.map((each) =>
      each.id === id ? { ...scenario, id, name, seed, length, kinds, objects } : each,
    );
    if (!project.sites.some((each) => each.id === site.id)) project.sites.push(site);
    project.sites = project.sites.filter((each) => project.scenarios.some((user) => user.site === each.id));
  });
}

type Props = { model: Model; scenario: Scenario; site: Site; chooser: ReactNode };

function Staging({ model, scenario, site, chooser }: Props): ReactElement {
  const [shownId, show] = useState<TaskId>();
  const spots = useMemo(() => spotsOf(site), [site]);
  const offered = useMemo(() => new Set(["here", ...spots.map((spot) => spot.place)]), [spots]);
  const places = useMemo(() => placeOptions(offered), [offered]);
  const tasks = model.tasks.filter((task) => !task.opens);
  const shown = tasks.find(({ id }) => id === shownId) ?? tasks.at(0);
  const member = scenario.cast.find((each) => each.model === model.id) ?? scenario.cast[0];
  const guessed = tasks.filter((task) => task.staging.origin === "assumed").length;
  const sites = [...new Map([...SETTING_NAMES, [site.id, site.name]])].map(([value, label]) => ({
    value,
    label,
  }));

  return (
    <div className="site-screen">
      <section className="site-panel">
        {chooser}
        <header className="site-heading">
          <div className="grow">
            <h2>Where each task is done</h2>
            <p className="soft">
              {guessed > 0
                ? `${counted(guessed, "place and pose was", "places and poses were")} guessed from task names.`
                : "Every place and pose is confirmed."}{" "}
              Choose a row to see it.
            </p>
          </div>
          <Select
            label="Site"
            hideLabel
            value={site.id}
            options={sites}
            onChange={(setting) => moveTo(setting as Setting, model, scenario)}
          />
          <WorldButton />
          <Button variant="primary" icon={CheckCheck} isDisabled={guessed === 0} onPress={confirmAll}>
            Confirm all
          </Button>
        </header>
        <div className="site-scroll">
          <StagingTable tasks={tasks} offered={offered} places={places} shown={shown?.id} onShow={show} />
        </div>
      </section>
      <Rehearsal site={site} spots={spots} scenario={scenario} member={member} task={shown} />
    </div>
  );
}

export default function SiteScreen(): ReactElement {
  const model = useModel();
  const scenario = useScenario();
  const site = useProject((project) => project.sites.find(({ id }) => id === scenario?.site));
  const { part } = useSitePart();
  if (!model || !scenario || !site) return <NothingToPlay />;
  const chooser = model.routine && (
    <div className="site-parts">
      <Segmented label="Part of the site" value={part} options={PARTS} onChange={showSitePart} />
    </div>
  );
  return model.routine && part === "sensors" ? (
    <SensorsView scenario={scenario} site={site} chooser={chooser} />
  ) : (
    <Staging model={model} scenario={scenario} site={site} chooser={chooser} />
  );
}
