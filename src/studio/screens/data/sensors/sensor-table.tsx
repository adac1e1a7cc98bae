import { Check } from "lucide-react";
import type { ReactElement } from "react";
import {
  HOME_ROOM_LABELS,
  type HomeRoom,
  type Statement,
  USUAL_ROOMS,
  WATCHED_LABELS,
} from "../../../../engine/log/sensing";
import type { PlacedSensor } from "../../../../engine/log/sensors/placed";
import { counted, formatCount, formatDuration } from "../../../../engine/text";
import { Button } from "../../../controls/button";
import { optionsFrom, Select } from "../../../controls/fields/select";
import { ColumnHeads } from "../../../controls/tables/column-heads";
import { stateSensors } from "../../../state/log/edit-sensing";

const KINDS = optionsFrom(WATCHED_LABELS);
const ROOMS = optionsFrom(HOME_ROOM_LABELS);

const BASES: Record<PlacedSensor["basis"], { label: string; tone: string }> = {
  stated: { label: "Confirmed", tone: "origin-edited" },
  name: { label: "From its name", tone: "" },
  guess: { label: "Guess", tone: "origin-assumed" },
  unknown: { label: "Not known", tone: "origin-assumed" },
};

function Hours({ hours }: Pick<PlacedSensor, "hours">): ReactElement {
  const most = Math.max(1, ...hours);
  const bars = hours.map((count, hour) => `M${hour + 0.1} 10h.8v${(-10 * count) / most}h-.8z`);
  return (
    <svg className="sensor-hours" viewBox="0 0 24 10" preserveAspectRatio="none" role="img">
      <title>{`Busiest from ${hours.indexOf(most)}:00`}</title>
      <path d={bars.join("")} />
    </svg>
  );
}

function Row({ sensor, stated }: { sensor: PlacedSensor; stated?: Statement }): ReactElement {
  const { name, shortName, timesADay, onMsADay, why } = sensor;
  // What was just chosen shows at once, while the activities are inferred again.
  const { kind, room } = stated ?? sensor;
  const basis = stated ? "stated" : sensor.basis;
  const state = (change: Partial<Statement>) =>
    stateSensors(`Place ${shortName}`, [{ name, kind, room, ...change }]);
  return (
    <tr data-left-out={kind === "nothing"}>
      <th scope="row">
        <bdi>{shortName}</bdi>
      </th>
      <td>
        <Select
          label={`Kind of ${shortName}`}
          hideLabel
          value={kind}
          options={KINDS}
          onChange={(chosen) => state({ kind: chosen, room: USUAL_ROOMS[chosen] ?? room })}
        />
      </td>
      <td>
        <Select<HomeRoom | "">
          label={`Room of ${shortName}`}
          hideLabel
          isDisabled={kind === "nothing"}
          value={(kind !== "nothing" && room) || ""}
          none={kind === "nothing" ? "–" : "Not known"}
          options={ROOMS}
          onChange={(chosen) => state({ room: chosen || undefined })}
        />
      </td>
      <td>
        <span className={`badge ${BASES[basis].tone}`}>{BASES[basis].label}</span>{" "}
        {basis === "guess" && <span className="small soft">{why}</span>}
      </td>
      <td>
        <Hours hours={sensor.hours} />
      </td>
      <td className="numeric">{formatCount(Number(timesADay.toPrecision(2)))}</td>
      <td className="numeric">{timesADay > 0 ? formatDuration(onMsADay / timesADay) : "–"}</td>
    </tr>
  );
}

type Props = { sensors: PlacedSensor[]; statements: Statement[]; onConfirmed: () => void };

/** Each logged sensor's kind and room, with what there is to judge them by. */
export function SensorTable({ sensors, statements, onConfirmed }: Props): ReactElement {
  const statedOf = (sensor: PlacedSensor) => statements.find(({ name }) => name === sensor.name);
  const open = sensors.filter((sensor) => !statedOf(sensor));
  const doubtful = open.filter(({ basis }) => basis !== "name").length;
  return (
    <section className="card stack sensor-card" aria-label="Sensors">
      <header className="row">
        <div className="grow">
          <h3>What is each sensor, and where?</h3>
          <p className="small soft">
            {doubtful > 0
              ? `The names of ${counted(doubtful, "sensor")} say too little. Check each against the home: a wrong kind or room gives wrong activities.`
              : "The activities are inferred from this table, and the house is built from it."}
          </p>
        </div>
        <Button
          icon={Check}
          onPress={() => {
            if (open.length > 0) stateSensors("Confirm the sensors", open);
            onConfirmed();
          }}
        >
          {open.length > 0 ? "These are right" : "See the activities"}
        </Button>
      </header>
      <div className="scrolls">
        <table className="table sticky-head sensor-table">
          <ColumnHeads
            names={["Sensor", "Kind", "Room", "How we know", "When it fires, 0 to 24 h"]}
            numeric={["Firings a day", "Each lasts"]}
          />
          <tbody>
            {sensors.map((sensor) => (
              <Row key={sensor.name} sensor={sensor} stated={statedOf(sensor)} />
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
