import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { counted } from "../../engine/text";
import type { RunFile } from "../../workers/alarms-worker";
import { MomentList } from "../alarms/moment-list";
import { momentsOf } from "../alarms/moments";
import { alarmsPort } from "../alarms/port";
import { Button } from "../controls/button";
import { download } from "../controls/download";
import { Menu } from "../controls/menu";
import { report, withProgress } from "../shell/messages";
import type { Playhead } from "../timeline/playhead";
import type { Performance } from "./use-simulation";

const FILES: { file: RunFile; label: string; hint: string }[] = [
  { file: "sensors.csv", label: "Sensor events as CSV", hint: "With what she was really doing" },
  {
    file: "sensors.txt",
    label: "Sensor events as CASAS text",
    hint: "With each activity’s begin and end marked",
  },
  { file: "alarms.csv", label: "Alarms as CSV", hint: "With what each one caught" },
];

/** The run's incidents, alarms and anomalous states. Choosing one moves the playhead to it. */
export function AlarmList({
  performance,
  playhead,
}: {
  performance: Performance;
  playhead: Playhead;
}): ReactElement {
  const { production, trace, watch } = performance;
  const caught = watch.outcomes.filter(({ result }) => result === "caught").length;
  const falsely = watch.verdicts.filter((verdict) => verdict === "false").length;
  const anomalies = watch.anomalies.map(({ room, fromMs }) => ({
    atMs: fromMs,
    tone: "plain" as const,
    title: "Anomalous state",
    detail: `${room}: longer than her routine allows`,
  }));

  function save(file: RunFile): void {
    withProgress(`Writing ${file}`, (signal) =>
      alarmsPort().run((api) => api.write(file, production, trace, watch), signal),
    )
      .then((blob) => download(file, blob))
      .catch(report);
  }

  return (
    <section className="simulate-alarms" aria-label="Incidents and alarms">
      <header className="row">
        <p className="grow">
          {watch.outcomes.length > 0
            ? `${caught} of ${counted(watch.outcomes.length, "incident")} caught`
            : "No incidents"}
          , {counted(falsely, "false alarm")}.
        </p>
        <Menu actions={FILES.map(({ file, ...words }) => ({ ...words, run: () => save(file) }))}>
          <Button size="small" icon={Download}>
            Export events
          </Button>
        </Menu>
      </header>
      <MomentList
        moments={[...momentsOf(watch), ...anomalies].sort((a, b) => a.atMs - b.atMs)}
        runStartMs={trace.startMs}
        onChoose={({ atMs }) => playhead.setState({ atMs, playing: false })}
        empty="Nothing happened, and no alarm was raised. Press Incidents to make something happen."
      />
    </section>
  );
}
