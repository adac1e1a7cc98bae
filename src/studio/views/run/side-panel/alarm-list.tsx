import type { ReactElement, ReactNode } from "react";
import { counted } from "../../../../engine/text";
import type { RunResult } from "../../../../workers/simulation";
import { MomentList } from "../../moments/moment-list";
import { momentsOf } from "../../moments/moments";
import type { Playhead } from "../../timeline/playhead";

type Props = { run: RunResult; playhead: Playhead; actions?: ReactNode };

/** The run's incidents, alarms and anomalous states. Choosing one moves the playhead to it. */
export function AlarmList({ run, playhead, actions }: Props): ReactElement {
  const { trace, watch } = run;
  const caught = watch.outcomes.filter(({ result }) => result === "caught").length;
  const falsely = watch.verdicts.filter((verdict) => verdict === "false").length;
  const anomalies = watch.anomalies.map(({ room, fromMs }) => ({
    atMs: fromMs,
    tone: "plain" as const,
    title: "Anomalous state",
    detail: `${room}: longer than her routine allows`,
  }));

  return (
    <section className="simulate-alarms" aria-label="Incidents and alarms">
      <header className="row">
        <p className="grow">
          {watch.outcomes.length > 0
            ? `${caught} of ${counted(watch.outcomes.length, "incident")} caught`
            : "No incidents"}
          , {counted(falsely, "false alarm")}.
        </p>
        {actions}
      </header>
      <MomentList
        moments={[...momentsOf(watch), ...anomalies].sort((a, b) => a.atMs - b.atMs)}
        runStartMs={trace.startMs}
        onChoose={({ atMs }) => playhead.setState({ atMs, playing: false })}
        empty="Nothing happened, and no alarm was raised."
      />
    </section>
  );
}
