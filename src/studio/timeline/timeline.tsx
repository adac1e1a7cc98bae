import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from "lucide-react";
import { type ReactElement, type ReactNode, useLayoutEffect, useMemo, useRef } from "react";
import { useStore } from "zustand";
import type { Model } from "../../engine/model/model";
import { observationAt, stepsOf, taskOfStep } from "../../engine/simulation/moment";
import { rowAt } from "../../engine/simulation/table";
import type { AgentTrack, Trace } from "../../engine/simulation/trace";
import { counted, formatCount, formatDuration } from "../../engine/text";
import { Button, IconButton } from "../controls/button";
import { Select } from "../controls/select";
import { taskColour } from "../controls/task-colour";
import { type Bar, Bars } from "./bars";
import { formatClock } from "./clock";
import type { Playhead } from "./playhead";
import { Scrubber } from "./scrubber";
import { usePlayback } from "./use-playback";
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

const SPEEDS = [
  { value: "auto", label: "Auto speed" },
  { value: "1", label: "Real time" },
  ...[2, 5, 10, 30].map((times) => ({ value: String(times), label: `${times}×` })),
  { value: "60", label: "A minute a second" },
  { value: "1440", label: "A day a minute" },
];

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

function Clock({ playhead, runStartMs }: { playhead: Playhead; runStartMs: number }): ReactElement {
  const text = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    function show({ atMs }: { atMs: number }): void {
      const time = formatClock(atMs, runStartMs);
      if (text.current && text.current.textContent !== time) text.current.textContent = time;
    }
    show(playhead.getState());
    return playhead.subscribe(show);
  }, [playhead, runStartMs]);
  return <span ref={text} role="timer" className="timeline-clock" />;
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
  usePlayback(playhead, trace, agent);
  const playing = useStore(playhead, (state) => state.playing);
  const speed = useStore(playhead, (state) => state.speed);
  const current = useStore(playhead, ({ atMs }) => observationAt(agent, atMs));
  const { observations, steps } = agent;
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

  function togglePlaying(): void {
    const { atMs } = playhead.getState();
    playhead.setState({ playing: !playing, atMs: !playing && atMs >= trace.endMs ? fromMs : atMs });
  }

  function stepBy(by: number): void {
    const { atMs } = playhead.getState();
    const begun = rowAt(steps.actMs, atMs);
    const step = by < 0 && atMs >= steps.endMs[begun] ? begun : begun + by;
    playhead.setState({
      playing: false,
      atMs: step < 0 ? trace.startMs : Math.min(steps.actMs[step] ?? trace.endMs, trace.endMs),
    });
  }

  const goTo = (observation: number) => playhead.setState({ atMs: observations.startMs[observation] });

  return (
    <section className="timeline" aria-label="Timeline">
      <div className="timeline-controls">
        <Button
          variant="primary"
          className="timeline-play"
          icon={playing ? Pause : Play}
          onPress={togglePlaying}
        >
          {playing ? "Pause" : "Play"}
        </Button>
        <IconButton label="Previous task" icon={SkipBack} onPress={() => stepBy(-1)} />
        <IconButton label="Next task" icon={SkipForward} onPress={() => stepBy(1)} />
        <Select
          label="Speed"
          hideLabel
          value={String(speed)}
          options={SPEEDS}
          onChange={(value) => playhead.setState({ speed: value === "auto" ? value : Number(value) })}
        />
        <Clock playhead={playhead} runStartMs={trace.startMs} />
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
