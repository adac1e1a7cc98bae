import { dequal } from "dequal";
import { FileInput, Scale, SlidersHorizontal } from "lucide-react";
import { type ReactElement, useEffect, useRef } from "react";
import { FileTrigger } from "react-aria-components";
import { isoDate } from "../../../../engine/log/format-time";
import type { DateOrder } from "../../../../engine/log/sensors/sensor-log";
import { type Calibration, withCalibration } from "../../../../engine/monitoring/calibrate";
import type { LogComparison } from "../../../../engine/monitoring/reality";
import { Refusal } from "../../../../engine/refusal";
import { monitorOf } from "../../../../engine/simulation/scenario/monitor";
import { SENSOR_TRAITS } from "../../../../engine/site/sensor";
import { counted } from "../../../../engine/text";
import { Button } from "../../../controls/button";
import { Select } from "../../../controls/fields/select";
import { Notice } from "../../../controls/notice";
import { JobStatus, KeptJob, useJobResult } from "../../../jobs/kept-job";
import { DateOrderNotice } from "../../../panels/date-order-notice";
import { SensitivitySlider } from "../../../panels/monitor/monitor-fields";
import { commitSite } from "../../../state/edits/commit-site";
import { type DropTarget, useDropTarget } from "../../../state/opening/drop-target";
import { currentProject } from "../../../state/project/store";
import { basisOf, type ViewProps } from "./basis";
import { CalibrationCard } from "./calibration-card";
import { LogCompanyCheckbox, useIsOfEveryone } from "./log-company";
import { RealComparison } from "./real-comparison";
import { type LogAtHand, reading, useLogAtHand, useMapping } from "./use-real-log";

const comparing = new KeptJob<LogComparison>("Playing the same days");

const calibrating = new KeptJob<Calibration>("Calibrating the sensors");

function forgetResults(): void {
  comparing.forget();
  calibrating.forget();
}

function read(file: File, order?: DateOrder): void {
  forgetResults();
  void reading.start(async ({ run }) => ({
    file,
    order,
    log: await run((api) => api.readSensorLog(file, order)),
  }));
}

function Mapping({
  resolved,
  scenario,
  atHand,
  isReady,
}: ViewProps & { atHand: LogAtHand; isReady: boolean }): ReactElement {
  const { site } = resolved;
  const { log, isOwn } = atHand;
  const { sensors, mapped } = useMapping(resolved, atHand);
  const isOfEveryone = useIsOfEveryone();
  const basis = [
    basisOf(resolved),
    isOfEveryone,
    monitorOf(scenario),
    mapped,
    log.reading,
    log.startMs,
    log.endMs,
  ];
  const { result, isStale, isRunning } = useJobResult(comparing, basis);
  const { result: calibration, isRunning: isCalibrating } = useJobResult(calibrating);
  // It is shown for as long as its settings are the sensors'.
  const isInForce = calibration?.sensors.every(({ sensor }) =>
    mapped.some((each) => dequal({ timesAUse: undefined, ...each }, { timesAUse: undefined, ...sensor })),
  );
  const options = [
    { value: "", label: "Leave it out" },
    ...sensors.map(({ id, name, kind }) => ({ value: id, label: name, group: SENSOR_TRAITS[kind].label })),
  ];

  function map(name: string, sensor: string): void {
    const names = site.loggedNames ?? [];
    const entry = { ...names.find((each) => each.name === name), name, sensor: sensor || undefined };
    const loggedNames = names.some((each) => each.name === name)
      ? names.map((each) => (each.name === name ? entry : each))
      : [...names, entry];
    commitSite("map a logged sensor", { ...site, loggedNames });
  }

  function compare(): void {
    void comparing.start(
      ({ run, onProgress }) =>
        run((api) => api.compareWithLog(resolved, log, mapped, isOfEveryone, onProgress)),
      basis,
    );
  }

  const isToCompare = useRef(false);
  function calibrate(): void {
    void calibrating.start(async ({ run, onProgress }) => {
      const found = await run((api) => api.calibrate(resolved, log, mapped, isOfEveryone, onProgress));
      if (
        !dequal(
          currentProject().sites.find(({ id }) => id === site.id),
          site,
        )
      )
        throw new Refusal("The plan was changed meanwhile, so no setting was. Press Calibrate again.");
      commitSite("calibrate the sensors", withCalibration(site, scenario.layout, found));
      isToCompare.current = true;
      return found;
    });
  }
  useEffect(() => {
    if (!isToCompare.current || !isInForce) return;
    isToCompare.current = false;
    compare();
  });

  const isBusy = isRunning || isCalibrating || !isReady;
  const placed = mapped.filter(Boolean).length;
  return (
    <>
      <section className="card stack" aria-label="Where each logged sensor is">
        <details open={!isOwn || undefined}>
          <summary>
            Where each logged sensor is in this home{" "}
            <span className="soft">
              · {placed} of {mapped.length} placed
            </span>
          </summary>
          <div className="stack">
            <p className="small soft">
              Places are guessed from names where they can be. The simulated home is given just these sensors.
            </p>
            <div className="alarm-mapping">
              {log.sources.map(({ name, firings }, index) => (
                <Select
                  key={name}
                  label={name}
                  hint={counted(firings.onMs.length, "firing")}
                  value={mapped[index]?.id ?? ""}
                  options={options}
                  onChange={(sensor) => map(name, sensor)}
                />
              ))}
            </div>
          </div>
        </details>
        <div className="alarm-controls">
          <SensitivitySlider scenario={scenario} />
          <p className="soft grow">
            Compare plays the same days beside the log. Calibrate first sets each sensor’s settings from it.
          </p>
          <Button icon={Scale} isDisabled={isBusy} onPress={compare}>
            Compare
          </Button>
          <Button variant="primary" icon={SlidersHorizontal} isDisabled={isBusy} onPress={calibrate}>
            Calibrate
          </Button>
        </div>
        <LogCompanyCheckbox scenario={scenario} />
        <JobStatus job={calibrating} />
        <JobStatus job={comparing} />
        {isStale && !isRunning && !isCalibrating && (
          <Notice tone="warning">Something has changed since this comparison. Press Compare again.</Notice>
        )}
      </section>
      {calibration && isInForce && <CalibrationCard calibration={calibration} />}
      {result && (
        <div className="alarms" data-stale={isStale}>
          <RealComparison comparison={result} />
        </div>
      )}
    </>
  );
}

const DROP_TARGET: DropTarget = { label: "Drop the sensor log", take: ([file]) => read(file) };

export function RealLogView(props: ViewProps): ReactElement {
  useDropTarget(DROP_TARGET);
  const { result, isRunning } = useJobResult(reading);
  const atHand = useLogAtHand();
  const { log, isOwn, isDateOpen, table } = atHand ?? {};
  return (
    <>
      <section className="card stack" aria-label="Real sensor log">
        <div className="row">
          {log ? (
            <p className="grow">
              <strong>{log.fileName}</strong>: {counted(log.sources.length, "sensor")}, from{" "}
              {isoDate(log.startMs)} to {isoDate(log.endMs)}.{" "}
              <span className="soft">{isOwn ? "It is this project’s own log." : log.reading}</span>
            </p>
          ) : (
            <p className="soft grow">
              Replay a real home’s sensor log through the same monitor, beside simulated days. It may be CSV,
              Excel or CASAS text, with a time, a sensor and ON or OFF in each row, or with a start and an
              end. The file stays on this machine and is not saved in the project.
            </p>
          )}
          {table && !isOwn && (
            <Button
              onPress={() => {
                reading.forget();
                forgetResults();
              }}
            >
              Use the project’s log
            </Button>
          )}
          <FileTrigger onSelect={(files) => files?.[0] && read(files[0])}>
            <Button variant={log ? "plain" : "primary"} icon={FileInput}>
              {isOwn ? "Choose another log" : "Choose a sensor log"}
            </Button>
          </FileTrigger>
        </div>
        <JobStatus job={reading} />
        {result && isDateOpen && (
          <DateOrderNotice onChoose={(order) => read(result.file, order)}>
            Is the day or the month first in “{log?.openDate}”?
          </DateOrderNotice>
        )}
        {isOwn && isDateOpen && (
          <Notice tone="warning">Say on the Data tab whether the day or the month is first.</Notice>
        )}
        {!isOwn &&
          log?.setAside.map(({ reason, rows, first }) => (
            <Notice key={reason}>
              {counted(rows, "row was", "rows were")} set aside, the first at {first}:{" "}
              {rows === 1 ? "it" : "each"} {reason}.
            </Notice>
          ))}
      </section>
      {atHand && <Mapping {...props} atHand={atHand} isReady={!isDateOpen && !isRunning} />}
    </>
  );
}
