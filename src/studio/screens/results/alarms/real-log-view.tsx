import { FileInput, Scale } from "lucide-react";
import type { ReactElement } from "react";
import { FileTrigger } from "react-aria-components";
import { isoDate } from "../../../../engine/log/format-time";
import type { LogComparison } from "../../../../engine/monitoring/reality";
import type { DateOrder, SensorLog } from "../../../../engine/monitoring/sensor-log";
import { monitorOf } from "../../../../engine/simulation/scenario/monitor";
import { SENSOR_TRAITS } from "../../../../engine/site/sensor";
import { counted } from "../../../../engine/text";
import { Button } from "../../../controls/button";
import { Select } from "../../../controls/fields/select";
import { Notice } from "../../../controls/notice";
import { JobStatus, KeptJob, useJobResult } from "../../../jobs/kept-job";
import { SensitivitySlider } from "../../../panels/monitor/monitor-fields";
import { commitSite } from "../../../state/edits/commit-site";
import { type DropTarget, useDropTarget } from "../../../state/opening/drop-target";
import { basisOf, type ViewProps } from "./basis";
import { RealComparison } from "./real-comparison";
import { reading, useMapping } from "./use-real-log";

const comparing = new KeptJob<LogComparison>("Playing the same days");

function read(file: File, order?: DateOrder): void {
  comparing.forget();
  void reading.start(async ({ run }) => ({
    file,
    order,
    log: await run((api) => api.readSensorLog(file, order)),
  }));
}

function Mapping({
  resolved,
  scenario,
  log,
  isReady,
}: ViewProps & { log: SensorLog; isReady: boolean }): ReactElement {
  const { site } = resolved;
  const { sensors, mapped } = useMapping(resolved, log);
  const basis = [basisOf(resolved), monitorOf(scenario), mapped];
  const { result, isStale, isRunning } = useJobResult(comparing, basis);
  const options = [
    { value: "", label: "Leave it out" },
    ...sensors.map(({ id, name, kind }) => ({ value: id, label: name, group: SENSOR_TRAITS[kind].label })),
  ];

  function map(name: string, sensor: string): void {
    const others = (site.loggedNames ?? []).filter((each) => each.name !== name);
    commitSite("map a logged sensor", {
      ...site,
      loggedNames: [...others, { name, sensor: sensor || undefined }],
    });
  }

  return (
    <>
      <section className="card stack" aria-label="Where each logged sensor is">
        <h3>Where each logged sensor is in this home</h3>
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
        <div className="alarm-controls">
          <SensitivitySlider scenario={scenario} />
          <p className="soft grow">
            Places are guessed from names where they can be. The simulated home is given just these sensors.
          </p>
          <Button
            variant="primary"
            icon={Scale}
            isDisabled={isRunning || !isReady}
            onPress={() =>
              comparing.start(
                ({ run, onProgress }) => run((api) => api.compareWithLog(resolved, log, mapped, onProgress)),
                basis,
              )
            }
          >
            Compare
          </Button>
        </div>
        <JobStatus job={comparing} />
        {isStale && !isRunning && (
          <Notice tone="warning">Something has changed since this comparison. Press Compare again.</Notice>
        )}
      </section>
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
  const log = result?.log;
  const isDateOpen = !!log?.openDate && !result?.order;
  return (
    <>
      <section className="card stack" aria-label="Real sensor log">
        <div className="row">
          {log ? (
            <p className="grow">
              <strong>{log.fileName}</strong>: {counted(log.sources.length, "sensor")}, from{" "}
              {isoDate(log.startMs)} to {isoDate(log.endMs)}. <span className="soft">{log.reading}</span>
            </p>
          ) : (
            <p className="soft grow">
              Replay a real home’s sensor log through the same monitor, beside simulated days. It may be CSV,
              Excel or CASAS text, with a time, a sensor and ON or OFF in each row, or with a start and an
              end. The file stays on this machine and is not saved in the project.
            </p>
          )}
          <FileTrigger onSelect={(files) => files?.[0] && read(files[0])}>
            <Button variant={log ? "plain" : "primary"} icon={FileInput}>
              Choose a sensor log
            </Button>
          </FileTrigger>
        </div>
        <JobStatus job={reading} />
        {result && isDateOpen && (
          <Notice
            tone="warning"
            actions={(["dmy", "mdy"] as const).map((order) => (
              <Button key={order} size="small" onPress={() => read(result.file, order)}>
                {order === "dmy" ? "Day first" : "Month first"}
              </Button>
            ))}
          >
            Is the day or the month first in “{log?.openDate}”?
          </Notice>
        )}
        {log?.setAside.map(({ reason, rows, first }) => (
          <Notice key={reason}>
            {counted(rows, "row was", "rows were")} set aside, the first at {first}: {reason}.
          </Notice>
        ))}
      </section>
      {log && <Mapping {...props} log={log} isReady={!isDateOpen && !isRunning} />}
    </>
  );
}
