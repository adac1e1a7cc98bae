import { Copy, Pencil, Plus, Trash2 } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { isPet } from "../../../../engine/simulation/home/household";
import type { Scenario } from "../../../../engine/simulation/scenario/scenario";
import {
  feelsPets,
  SENSOR_KINDS,
  SENSOR_LIMITS,
  SENSOR_TRAITS,
  type Sensor,
} from "../../../../engine/site/sensor";
import {
  addSensor,
  layoutOf,
  layoutsOf,
  removeSensor,
  renameLayout,
  setPetImmunity,
} from "../../../../engine/site/sensors/layouts";
import { placementOf, possibleSensors, sharePlace } from "../../../../engine/site/sensors/mounts";
import type { Site } from "../../../../engine/site/site";
import { formatShare } from "../../../../engine/text";
import { Button, DeleteButton, IconButton } from "../../../controls/button";
import { Dialog } from "../../../controls/dialog";
import { Checkbox } from "../../../controls/fields/switch";
import { TextField } from "../../../controls/fields/text-field";
import { Menu } from "../../../controls/menu";
import { ColumnHeads } from "../../../controls/tables/column-heads";
import { LayoutSelect } from "../../../panels/monitor/monitor-fields";
import { commitLayoutDeleted, commitNewLayout, commitSite } from "../../../state/edits/commit-site";
import type { Actor } from "../../../views/stage/actors/appearance";
import { coveragePatches, SENSOR_ICONS, SensorMark } from "../../../views/stage/sensor-marks";
import { Stage } from "../../../views/stage/stage";
import { createPlayhead } from "../../../views/timeline/playhead";
import { SensorFields } from "./sensor-fields";
import "./sensors.css";

const NOBODY: Actor[] = [];
const UNCHOSEN_STRENGTH = 0.14;

function faultsOf({ missedShare, falseADay, batteryDays }: Sensor): string {
  const faults = [
    missedShare > 0 && `${formatShare(missedShare)} missed`,
    falseADay > 0 && `${falseADay} false a day`,
    batteryDays !== undefined && `dead after day ${batteryDays}`,
  ];
  return faults.filter(Boolean).join(", ") || "None";
}

/** The sensors of the fitted layout, beside a picture of where they are and what they see. */
export function SensorsView({ site, scenario }: { site: Site; scenario: Scenario }): ReactElement {
  const layout = useMemo(() => layoutOf(site, scenario.layout), [site, scenario.layout]);
  const { sensors } = layout;
  const [chosenId, choose] = useState<string>();
  const [isRenaming, setIsRenaming] = useState(false);
  const [playhead] = useState(createPlayhead);
  const chosen = sensors.find(({ id }) => id === chosenId) ?? sensors.at(0);
  const patches = useMemo(
    () => coveragePatches(site, sensors, (index) => sensors[index] === chosen, UNCHOSEN_STRENGTH),
    [site, sensors, chosen],
  );

  const feeling = sensors.filter(({ kind }) => feelsPets(kind));
  const possible = possibleSensors(site);
  const additions = SENSOR_KINDS.map((kind) => {
    const ofKind = possible.filter((each) => each.kind === kind);
    const next = ofKind.find((each) => !sensors.some((own) => sharePlace(site, own, each))) ?? ofKind.at(0);
    function run(): void {
      const edited = addSensor(site, layout.id, next as Sensor);
      commitSite("add a sensor", edited);
      choose(layoutOf(edited, layout.id).sensors.at(-1)?.id);
    }
    return {
      label: SENSOR_TRAITS[kind].label,
      hint: SENSOR_TRAITS[kind].senses,
      icon: SENSOR_ICONS[kind],
      isDisabled: !next,
      run,
    };
  });

  return (
    <div className="site-screen">
      <section className="site-panel">
        <header className="row site-heading sensors-heading">
          <LayoutSelect scenario={scenario} site={site} hideLabel />
          <IconButton label="Rename this layout" icon={Pencil} onPress={() => setIsRenaming(true)} />
          <IconButton
            label="Copy this layout"
            icon={Copy}
            onPress={() =>
              commitNewLayout(site, scenario, `Copy of ${layout.name.replace(/^Copy of /, "")}`, sensors)
            }
          />
          <IconButton
            label="Delete this layout"
            icon={Trash2}
            isDisabled={layoutsOf(site).length === 1}
            onPress={() => commitLayoutDeleted(site, scenario, layout.id)}
          />
          <span className="grow" />
          <Menu actions={additions}>
            <Button variant="primary" icon={Plus} isDisabled={sensors.length >= SENSOR_LIMITS.sensors}>
              Add a sensor
            </Button>
          </Menu>
        </header>
        {scenario.cast.some(isPet) && feeling.length > 0 && (
          <div className="site-heading">
            <Checkbox
              isOn={feeling.every(({ isPetImmune }) => isPetImmune)}
              onChange={(isOn) =>
                commitSite("change what pets set off", setPetImmunity(site, layout.id, isOn))
              }
            >
              Every sensor is pet-immune
            </Checkbox>
          </div>
        )}
        <div className="scrolls site-scroll">
          <table className="table sticky-head sensors-table" aria-label="Sensors">
            <ColumnHeads names={["Sensor", "Kind", "Room", "Faults"]}>
              <th scope="col">
                <span className="visually-hidden">Remove</span>
              </th>
            </ColumnHeads>
            <tbody>
              {sensors.map((sensor) => {
                const placement = placementOf(site, sensor);
                return (
                  <tr key={sensor.id} aria-current={sensor === chosen} onClick={() => choose(sensor.id)}>
                    <th scope="row">
                      <Button
                        variant="quiet"
                        size="small"
                        icon={SENSOR_ICONS[sensor.kind]}
                        onPress={() => choose(sensor.id)}
                      >
                        <bdi>{sensor.name}</bdi>
                      </Button>
                    </th>
                    <td>
                      {SENSOR_TRAITS[sensor.kind].label}
                      {feelsPets(sensor.kind) && sensor.isPetImmune && ", pet-immune"}
                    </td>
                    <td>
                      {placement ? (placement.room?.name ?? "Outside") : "Fixed to nothing: it never fires"}
                    </td>
                    <td className="soft">{faultsOf(sensor)}</td>
                    <td>
                      <DeleteButton
                        label={`Remove ${sensor.name}`}
                        onPress={() =>
                          commitSite("remove a sensor", removeSensor(site, layout.id, sensor.id))
                        }
                      />
                    </td>
                  </tr>
                );
              })}
            </tbody>
          </table>
          {!chosen && <p className="sensors-none soft">This layout has no sensors. Press Add a sensor.</p>}
        </div>
        {chosen && (
          <SensorFields key={`${layout.id} ${chosen.id}`} site={site} layout={layout.id} sensor={chosen} />
        )}
      </section>
      <Stage site={site} actors={NOBODY} playhead={playhead} firstCamera="plan" patches={patches}>
        {sensors.map((sensor) => (
          <SensorMark key={sensor.id} site={site} sensor={sensor} isLit={sensor === chosen} />
        ))}
      </Stage>
      {isRenaming && (
        <Dialog title="Rename this layout" onClose={() => setIsRenaming(false)} hasDone>
          <TextField
            label="Layout name"
            value={layout.name}
            onCommit={(name) => commitSite("rename a sensor layout", renameLayout(site, layout.id, name))}
          />
        </Dialog>
      )}
    </div>
  );
}
