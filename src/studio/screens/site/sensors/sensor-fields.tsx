import type { ReactElement } from "react";
import {
  feelsPets,
  SENSOR_KINDS,
  SENSOR_LIMITS,
  SENSOR_TRAITS,
  type Sensor,
} from "../../../../engine/site/sensor";
import { changeSensor } from "../../../../engine/site/sensors/layouts";
import { possibleSensors, sharePlace } from "../../../../engine/site/sensors/mounts";
import { roomAt, type Site } from "../../../../engine/site/site";
import { NumberField, ShareField } from "../../../controls/fields/number-field";
import { optionsFrom, Select } from "../../../controls/fields/select";
import { Checkbox } from "../../../controls/fields/switch";
import { TextField } from "../../../controls/fields/text-field";
import { commitSite } from "../../../state/edits/commit-site";

type Props = { site: Site; layout: string; sensor: Sensor };

/** Everything about one sensor. */
export function SensorFields({ site, layout, sensor }: Props): ReactElement {
  const onChange = (change: Partial<Omit<Sensor, "id">>) =>
    commitSite("change a sensor", changeSensor(site, layout, sensor.id, change));
  const { kind, mount } = sensor;
  const possible = possibleSensors(site);
  const kinds = SENSOR_KINDS.filter((each) => each === kind || possible.some((other) => other.kind === each));
  const places = possible.filter((each) => each.kind === kind);
  const place = places.find((each) => sharePlace(site, each, sensor));

  /** A name that was never changed follows the sensor. */
  function moveTo(other: Sensor | undefined): void {
    if (!other) return;
    const { id: _, name, ...usual } = other;
    onChange({
      ...(other.kind === kind ? { mount: other.mount } : usual),
      ...(sensor.name === place?.name && { name }),
    });
  }

  return (
    <fieldset className="sensor-fields" aria-label={`Settings of ${sensor.name}`}>
      <div className="sensor-identity">
        <TextField label="Name" value={sensor.name} onCommit={(name) => onChange({ name })} />
        <Select
          label="Kind"
          value={kind}
          options={kinds.map((value) => ({ value, label: SENSOR_TRAITS[value].label }))}
          onChange={(chosen) => moveTo(possible.find((each) => each.kind === chosen))}
        />
        <Select
          label={"at" in mount ? "Room" : "Fixed to"}
          value={place?.id ?? ""}
          none={place ? undefined : "at" in mount ? "Outside" : "Nothing"}
          options={places.map((each) => ({
            value: each.id,
            label: ("at" in each.mount && roomAt(site, each.mount.at)?.name) || each.name,
          }))}
          onChange={(id) => moveTo(places.find((each) => each.id === id))}
        />
      </div>
      <div className="sensor-numbers">
        {"at" in mount && (
          <NumberField
            label="Range"
            unit="m"
            decimals={1}
            value={mount.rangeMetres}
            min={0.5}
            max={SENSOR_LIMITS.rangeMetres}
            onCommit={(rangeMetres) => onChange({ mount: { ...mount, rangeMetres } })}
          />
        )}
        <NumberField
          label="Hold time"
          unit="s"
          value={sensor.holdMs / 1000}
          min={0}
          max={SENSOR_LIMITS.holdMs / 1000}
          onCommit={(seconds) => onChange({ holdMs: Math.round(seconds * 1000) })}
        />
        <ShareField
          label="Missed firings"
          share={sensor.missedShare}
          onCommit={(missedShare) => onChange({ missedShare })}
        />
        <NumberField
          label="False firings"
          unit="a day"
          decimals={2}
          value={sensor.falseADay}
          min={0}
          max={SENSOR_LIMITS.falseADay}
          onCommit={(falseADay) => onChange({ falseADay })}
        />
        <NumberField
          label="Firings a use"
          decimals={2}
          value={sensor.timesAUse ?? 1}
          min={0}
          max={SENSOR_LIMITS.timesAUse}
          onCommit={(times) => onChange({ timesAUse: times === 1 ? undefined : times })}
        />
        <Select
          label="Battery"
          value={sensor.batteryDays === undefined ? "lasts" : "dies"}
          options={optionsFrom({ lasts: "Lasts", dies: "Runs out" })}
          onChange={(value) => onChange({ batteryDays: value === "dies" ? 7 : undefined })}
        />
        {sensor.batteryDays !== undefined && (
          <NumberField
            label="Runs out after"
            unit="days"
            decimals={1}
            value={sensor.batteryDays}
            min={0}
            onCommit={(batteryDays) => onChange({ batteryDays })}
          />
        )}
      </div>
      {feelsPets(kind) && (
        <Checkbox
          isOn={!!sensor.isPetImmune}
          onChange={(isOn) => onChange({ isPetImmune: isOn || undefined })}
        >
          Pet-immune: no cat or dog sets it off
        </Checkbox>
      )}
      <p className="soft small">{SENSOR_TRAITS[kind].senses} Its settings start as assumed ones.</p>
    </fieldset>
  );
}
