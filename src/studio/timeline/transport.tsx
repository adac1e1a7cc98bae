import { Pause, Play, SkipBack, SkipForward } from "lucide-react";
import { type ReactElement, useLayoutEffect, useRef } from "react";
import { useStore } from "zustand";
import { rowAt } from "../../engine/simulation/table";
import type { AgentTrack, Trace } from "../../engine/simulation/trace";
import { Button, IconButton } from "../controls/button";
import { Select } from "../controls/select";
import { formatClock } from "./clock";
import type { Playhead } from "./playhead";
import { usePlayback } from "./use-playback";

type Props = {
  trace: Trace;
  agent: AgentTrack;
  playhead: Playhead;
  /** Where Play starts from once the run has ended. */
  againFromMs: number;
  /** For a timeline that names the day itself. */
  hidesDay?: boolean;
};

const SPEEDS = [
  { value: "auto", label: "Auto speed" },
  { value: "1", label: "Real time" },
  ...[2, 5, 10, 30].map((times) => ({ value: String(times), label: `${times}×` })),
  { value: "60", label: "A minute a second" },
  { value: "1440", label: "A day a minute" },
];

function Clock({ playhead, runStartMs }: { playhead: Playhead; runStartMs?: number }): ReactElement {
  const text = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    function show({ atMs }: { atMs: number }): void {
      const time = formatClock(atMs, runStartMs ?? atMs);
      if (text.current && text.current.textContent !== time) text.current.textContent = time;
    }
    show(playhead.getState());
    return playhead.subscribe(show);
  }, [playhead, runStartMs]);
  return <span ref={text} role="timer" className="timeline-clock" />;
}

/** Play, step, speed and the clock. */
export function Transport({ trace, agent, playhead, againFromMs, hidesDay }: Props): ReactElement {
  usePlayback(playhead, trace, agent);
  const playing = useStore(playhead, (state) => state.playing);
  const speed = useStore(playhead, (state) => state.speed);
  const { steps } = agent;

  function togglePlaying(): void {
    const { atMs } = playhead.getState();
    playhead.setState({ playing: !playing, atMs: !playing && atMs >= trace.endMs ? againFromMs : atMs });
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

  return (
    <>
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
      <Clock playhead={playhead} runStartMs={hidesDay ? undefined : trace.startMs} />
    </>
  );
}
