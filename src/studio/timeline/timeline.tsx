import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactElement, type ReactNode, useMemo } from "react";
import { useStore } from "zustand";
import type { Model } from "../../engine/model/model";
import { observationAt, stepsOf, taskOfStep } from "../../engine/simulation/moment";
import type { AgentTrack, Trace } from "../../engine/simulation/trace";
import { counted, formatCount, formatDuration } from "../../engine/text";
import { IconButton } from "../controls/button";
import { taskColour } from "../controls/task-colour";
import { type Bar, Bars } from "./bars";
import type { Playhead } from "./playhead";
import { Scrubber } from "./scrubber";
import { Transport } from "./transport";
import "./timeline.css";

type Props = {
  trace: Trace;
  agent: AgentTrack;
  model: Model;
  playhead: Playhead;
  /** What one observation is called: "Visit". */
  observationName: string;
  /** More than the trace holds, while the run waits for an answer. */
  observationCount: number;
  /** Further controls, at the end of the row. */
  children?: ReactNode;
};

function stepBars(agent: AgentTrack, model: Model, observation: number): Bar[] {
  const { chosenMs, actMs, endMs } = agent.steps;
  const [first, after] = stepsOf(agent, observation);
  return Array.from({ length: after - first }, (_, index) => first + index).flatMap((step) => {
    const task = model.tasks[taskOfStep(agent, step)];
    const colour = taskColour(task.id);
    return [
      { fromMs: chosenMs[step], toMs: actMs[step], colour, faint: true },
      { fromMs: actMs[step], toMs: endMs[step], colour, label: task.caption || task.name },
    ];
  });
}

/** The transport, the steps of the observation under way, and the whole run beneath them. */
export function Timeline({
  trace,
  agent,
  model,
  playhead,
  observationName,
  observationCount,
  children,
}: Props): ReactElement {
  const current = useStore(playhead, ({ atMs }) => observationAt(agent, atMs));
  const { observations } = agent;
  const fromMs = observations.startMs[current] ?? trace.startMs;
  const toMs = Math.min(observations.endMs[current] ?? trace.endMs, trace.endMs);
  const [firstStep, afterSteps] = stepsOf(agent, current);
  const name = observationName.toLowerCase();
  const bars = useMemo(() => stepBars(agent, model, current), [agent, model, current]);
  const whole = useMemo(
    () =>
      Array.from(observations.startMs, (startMs, row) => ({
        fromMs: startMs,
        toMs: observations.endMs[row],
        colour: "var(--line-strong)",
      })),
    [observations],
  );

  const goTo = (observation: number) => playhead.setState({ atMs: observations.startMs[observation] });

  return (
    <section className="timeline" aria-label="Timeline">
      <div className="timeline-controls">
        <Transport trace={trace} agent={agent} playhead={playhead} againFromMs={fromMs} />
        <div className="timeline-observation">
          <IconButton
            label={`Previous ${name}`}
            icon={ChevronLeft}
            isDisabled={current === 0}
            onPress={() => goTo(current - 1)}
          />
          <span>
            <strong>
              {observationName} {formatCount(current + 1)} of {formatCount(Math.max(1, observationCount))}
            </strong>
            <span className="soft">
              {counted(afterSteps - firstStep, "step")}, {formatDuration(toMs - fromMs)}
            </span>
          </span>
          <IconButton
            label={`Next ${name}`}
            icon={ChevronRight}
            isDisabled={current + 1 >= observations.rows}
            onPress={() => goTo(current + 1)}
          />
        </div>
        {children}
      </div>
      <Scrubber
        label={`Time in this ${name}`}
        playhead={playhead}
        fromMs={fromMs}
        toMs={toMs}
        runStartMs={trace.startMs}
      >
        <Bars bars={bars} fromMs={fromMs} toMs={toMs} />
      </Scrubber>
      <div className="timeline-whole">
        <Scrubber
          label="Time in the whole run"
          playhead={playhead}
          fromMs={trace.startMs}
          toMs={trace.endMs}
          runStartMs={trace.startMs}
        >
          <Bars bars={whole} fromMs={trace.startMs} toMs={trace.endMs} />
        </Scrubber>
      </div>
    </section>
  );
}
