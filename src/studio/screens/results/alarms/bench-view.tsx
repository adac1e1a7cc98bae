import { FlaskConical } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { create } from "zustand";
import { type BenchReport, benchObstacleTo } from "../../../../engine/analysis/alarms/bench";
import { TRIAL_WEEKS } from "../../../../engine/analysis/alarms/trials";
import {
  INCIDENT_KINDS,
  INCIDENT_TRAITS,
  type IncidentKind,
} from "../../../../engine/simulation/incidents/incident";
import { monitorOf } from "../../../../engine/simulation/scenario";
import { layoutOf } from "../../../../engine/site/sensors/layouts";
import { Button } from "../../../controls/button";
import { NumberField } from "../../../controls/fields/number-field";
import { Checkbox } from "../../../controls/fields/switch";
import { Notice } from "../../../controls/notice";
import { JobStatus, KeptJob, useJobResult } from "../../../jobs/kept-job";
import {
  DeadlineField,
  LayoutSelect,
  LearningField,
  SensitivitySlider,
} from "../../../panels/monitor/monitor-fields";
import { openSite } from "../../../state/project/site-part";
import { basisOf, type ViewProps } from "./basis";
import { BenchCases } from "./bench-cases";
import { BenchCurves } from "./bench-curves";
import { FallsByRoom, Headline, LayoutTable, SensorWorth } from "./bench-tables";
import { SuggestCard } from "./suggest-card";

const MOST_RUNS = 100;

const bench = new KeptJob<BenchReport>("Playing the weeks");

const useSettings = create(() => ({ runs: 8, left: [] as IncidentKind[] }));

export function BenchView({ production, scenario }: ViewProps): ReactElement {
  const { site } = production;
  const { runs, left } = useSettings();
  const obstacles = useMemo(
    () => INCIDENT_KINDS.map((kind) => benchObstacleTo(kind, production)),
    [production],
  );
  const kinds = INCIDENT_KINDS.filter((kind, index) => !obstacles[index] && !left.includes(kind));
  const basis = basisOf(production);
  const { result: report, isStale, isRunning } = useJobResult(bench, basis);
  const fitted = layoutOf(site, scenario.layout).id;
  const { sensitivity, fallDeadlineMs } = monitorOf(scenario);
  const shown = report && {
    report,
    result: report.layouts.find(({ layout }) => layout.id === fitted) ?? report.layouts[0],
    sensitivity,
    fallDeadlineMs,
  };

  return (
    <>
      <section className="card stack" aria-label="Bench settings">
        <p className="soft">
          Each run lets the monitor learn her habits, then plays {TRIAL_WEEKS} ordinary weeks to count false
          alarms, and further weeks with these incidents. Every layout meets them all.
        </p>
        <div className="alarm-kinds">
          {INCIDENT_KINDS.map((kind, index) => (
            <Checkbox
              key={kind}
              isOn={kinds.includes(kind)}
              isDisabled={!!obstacles[index]}
              onChange={(isOn) =>
                useSettings.setState({ left: isOn ? left.filter((each) => each !== kind) : [...left, kind] })
              }
            >
              {INCIDENT_TRAITS[kind].label}{" "}
              {obstacles[index] && <span className="small">({obstacles[index]})</span>}
            </Checkbox>
          ))}
        </div>
        <div className="alarm-controls">
          <NumberField
            label="Runs"
            value={runs}
            min={1}
            max={MOST_RUNS}
            onCommit={(count) => useSettings.setState({ runs: count })}
          />
          <LearningField scenario={scenario} />
          <span className="grow" />
          <Button onPress={() => openSite("sensors")}>Edit the sensors</Button>
          <Button
            variant="primary"
            icon={FlaskConical}
            isDisabled={isRunning}
            onPress={() =>
              bench.start(
                ({ run, onProgress }) => run((api) => api.runBench(production, { runs, kinds }, onProgress)),
                basis,
              )
            }
          >
            Run the bench
          </Button>
        </div>
        <JobStatus job={bench} />
        {isStale && !isRunning && (
          <Notice tone="warning">
            The routine, the home or the sensors have changed since these results. Run the bench again.
          </Notice>
        )}
      </section>
      {shown && (
        <div className="alarms" data-stale={isStale}>
          <section className="card stack" aria-label="Bench results">
            <Headline {...shown} />
            <div className="alarm-fields">
              <LayoutSelect scenario={scenario} site={site} />
              <SensitivitySlider scenario={scenario} />
              <DeadlineField scenario={scenario} />
            </div>
            <BenchCurves {...shown} />
          </section>
          <LayoutTable {...shown} />
          <div className="alarm-columns">
            <div className="alarms">
              <FallsByRoom {...shown} />
              <BenchCases {...shown} isStale={isStale} />
            </div>
            <SensorWorth {...shown} />
          </div>
        </div>
      )}
      <SuggestCard production={production} scenario={scenario} kinds={kinds} />
    </>
  );
}
