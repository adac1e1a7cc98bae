import { Lightbulb } from "lucide-react";
import type { ReactElement } from "react";
import { create } from "zustand";
import type { Suggestion } from "../../../../engine/experiments/trials/suggest";
import { INCIDENT_KINDS } from "../../../../engine/simulation/scenario/incident";
import { changedMonitor, monitorOf } from "../../../../engine/simulation/scenario/monitor";
import { counted } from "../../../../engine/text";
import { Button } from "../../../controls/button";
import { NumberField } from "../../../controls/fields/number-field";
import { JobStatus, KeptJob, useJobResult } from "../../../jobs/kept-job";
import { commitNewLayout } from "../../../state/edits/commit-site";
import { notify } from "../../../state/messages/messages";
import { SENSOR_ICONS } from "../../../views/stage/sensor-marks";
import { useStudy } from "../study/study-state";
import { basisOf, type ViewProps } from "./basis";

const MOST_SUGGESTED = 30;

const suggesting = new KeptJob<Suggestion>("Trying sensors");

const useWish = create(() => ({ count: 6, falseAlarmsAWeek: 1 }));

export function SuggestCard({ resolved, scenario }: ViewProps): ReactElement {
  const { incidents: kinds = [...INCIDENT_KINDS] } = useStudy();
  const { count, falseAlarmsAWeek } = useWish();
  const wish = { count, falseAlarmsAWeek, kinds };
  const basis = [basisOf(resolved), wish, scenario.layout, monitorOf(scenario).fallDeadlineMs];
  const { result, isStale, isRunning } = useJobResult(suggesting, basis);

  function adopt({ sensors, sensitivity }: Suggestion): void {
    commitNewLayout(
      resolved.site,
      scenario,
      `Suggested ${sensors.length}`,
      sensors,
      changedMonitor(scenario, { sensitivity }),
    );
    notify("The layout is fitted. Run the bench to test it on weeks that it was not chosen on.", "success");
  }

  return (
    <section className="card stack" aria-label="Suggest a layout">
      <h3>Suggest a layout</h3>
      <div className="alarm-controls">
        <NumberField
          label="Sensors"
          value={count}
          min={1}
          max={MOST_SUGGESTED}
          onCommit={(typed) => useWish.setState({ count: typed })}
        />
        <NumberField
          label="False alarms allowed"
          unit="a week"
          decimals={1}
          value={falseAlarmsAWeek}
          min={0}
          max={100}
          onCommit={(typed) => useWish.setState({ falseAlarmsAWeek: typed })}
        />
        <p className="soft grow">
          Tries every place that could take a sensor, to catch the most of the ticked incidents, soonest.
        </p>
        <Button
          icon={Lightbulb}
          isDisabled={isRunning}
          onPress={() =>
            suggesting.start(
              ({ run, onProgress }) => run((api) => api.suggestLayout(resolved, wish, onProgress)),
              basis,
            )
          }
        >
          Suggest
        </Button>
      </div>
      <JobStatus job={suggesting} />
      {result && !isStale && !isRunning && (
        <div className="row">
          <ul className="alarm-key grow" aria-label={counted(result.sensors.length, "suggested sensor")}>
            {result.sensors.map(({ id, name, kind }) => {
              const Icon = SENSOR_ICONS[kind];
              return (
                <li key={id} className="row">
                  <Icon size={14} aria-hidden />
                  <bdi>{name}</bdi>
                </li>
              );
            })}
          </ul>
          <Button variant="primary" onPress={() => adopt(result)}>
            Fit it, at sensitivity {result.sensitivity}
          </Button>
        </div>
      )}
    </section>
  );
}
