import type { ReactElement, ReactNode } from "react";
import type { Overview } from "../../../../engine/log/overview/overview";
import { MOST_SHIFT_HOURS, type Sensing } from "../../../../engine/log/sensing";
import type { LogSpec } from "../../../../engine/log/spec";
import type { LogView } from "../../../../workers/files";
import { Button } from "../../../controls/button";
import { MultiSelect } from "../../../controls/fields/multi-select";
import { NumberField } from "../../../controls/fields/number-field";
import { plainOptions } from "../../../controls/fields/select";
import { Notice } from "../../../controls/notice";
import { DateOrderNotice } from "../../../panels/date-order-notice";
import { editSensing, readAsSensorLog } from "../../../state/log/edit-sensing";
import { FormatFields } from "../columns/format-fields";
import { guessAgain } from "../reading/change-files";
import { SensorTable } from "./sensor-table";
import "./sensors.css";

const switchTo = (isSensorLog: boolean, label: string) => (
  <Button size="small" onPress={() => readAsSensorLog(isSensorLog)}>
    {label}
  </Button>
);

const shiftBy = (shiftHours: number) => editSensing("Change the log’s clock", () => ({ shiftHours }));

/** What there is to say of a sensor log, on whichever page. */
export function SensorNotices({ sensing, overview }: { sensing?: Sensing; overview: Overview }): ReactNode {
  const { sensed, recognised } = overview;
  if (!sensed)
    return (
      recognised && (
        <Notice actions={switchTo(true, "Infer from the sensors")}>
          This looks like a sensor log.{" "}
          {recognised.hasMarks
            ? "The activities that are marked in it are used."
            : "As it is read now, each firing is a task."}
        </Notice>
      )
    );
  const { log, hindrance } = sensed;
  return (
    <>
      {log.openDate && !sensing?.dateOrder && (
        <DateOrderNotice
          onChoose={(dateOrder) => editSensing("Change the order of dates", () => ({ dateOrder }))}
        >
          Is the day or the month first in “{log.openDate}”?
        </DateOrderNotice>
      )}
      {log.isUtc && (
        <Notice
          tone={sensing?.shiftHours === undefined ? "warning" : "info"}
          actions={
            <>
              <div className="sensor-shift">
                <NumberField
                  label="Hours ahead of UTC"
                  hideLabel
                  unit="h"
                  decimals={2}
                  min={-MOST_SHIFT_HOURS}
                  max={MOST_SHIFT_HOURS}
                  value={sensing?.shiftHours ?? 0}
                  onCommit={shiftBy}
                />
              </div>
              {sensing?.shiftHours === undefined && (
                <Button size="small" onPress={() => shiftBy(0)}>
                  It keeps UTC
                </Button>
              )}
            </>
          }
        >
          The log’s times are in UTC. How many hours is the home’s clock ahead of that?
        </Notice>
      )}
      {(hindrance || recognised?.hasMarks) && (
        <Notice
          tone={hindrance ? "warning" : "info"}
          actions={recognised?.hasMarks && switchTo(false, "Use the marked activities")}
        >
          {hindrance ??
            "Activities are marked in this log too. They are not read while it is taken for a sensor log."}
        </Notice>
      )}
    </>
  );
}

type Props = { spec: LogSpec; sensing: Sensing; view: LogView; onConfirmed: () => void };

export function SensorsView({ spec, sensing, view, onConfirmed }: Props): ReactElement {
  const sensed = "overview" in view ? view.overview.sensed : undefined;
  const [{ columns, source }] = view.outlines;
  return (
    <>
      {"problem" in view && (
        <Notice tone="error" actions={switchTo(false, "It is not a sensor log")}>
          {view.problem}
        </Notice>
      )}
      {sensed && (
        <SensorTable sensors={sensed.sensors} statements={sensing.sensors} onConfirmed={onConfirmed} />
      )}
      <details className="sensor-reading" open={!sensed || undefined}>
        <summary className="small soft">{sensed?.log.reading ?? "Columns"}</summary>
        <div className="row">
          <MultiSelect
            label="A sensor is named by"
            options={plainOptions(columns.map(({ name }) => name))}
            chosen={sensing.namedBy ?? sensed?.namedBy ?? []}
            joiner=" + "
            onChange={(chosen) =>
              editSensing("Change columns", () => ({ namedBy: chosen.length > 0 ? chosen : undefined }))
            }
          />
          <FormatFields
            source={source}
            onChange={(part) =>
              void guessAgain([...spec.files.keys()], {}, { ...spec.files[0].format, ...part })
            }
          />
        </div>
      </details>
    </>
  );
}
