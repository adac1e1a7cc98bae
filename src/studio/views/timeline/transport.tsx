import { BellRing, CircleX, type LucideIcon, Pause, Play, SkipBack, SkipForward, Split } from "lucide-react";
import { memo, type ReactElement, type ReactNode, useLayoutEffect, useMemo, useRef } from "react";
import { useStore } from "zustand";
import type { AgentTrack, Trace } from "../../../engine/simulation/trace/trace";
import { Button, IconButton } from "../../controls/button";
import { Select } from "../../controls/fields/select";
import { formatClock } from "./clock";
import { nextOf, stepBy, togglePlaying } from "./moves";
import type { Playhead } from "./playhead";
import { usePlayback } from "./use-playback";

type Stops = { label: string; timesMs: ArrayLike<number> };

type Props = {
  trace: Trace;
  agent: AgentTrack;
  playhead: Playhead;
  /** Where Play starts from once the run has ended. */
  againFromMs?: number;
  /** Alarms, or whatever else calls for attention. */
  alerts?: Stops;
  /** Those of whoever is followed. */
  misses?: { atMs: number }[];
  /** For a timeline that names the day itself. */
  hidesDay?: boolean;
};

const SPEEDS = [
  { value: "auto", label: "Auto speed" },
  { value: "1", label: "Real time" },
  ...[2, 5, 10, 30].map((times) => ({ value: String(times), label: `${times}×` })),
  { value: "60", label: "A minute a second" },
  { value: "300", label: "Five minutes a second" },
  { value: "1440", label: "A day a minute" },
];

export function Clock({ playhead, runStartMs }: { playhead: Playhead; runStartMs?: number }): ReactElement {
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

/** `own` is a further speed, which suits what is being played. */
export function SpeedChoice({ playhead, own }: { playhead: Playhead; own?: number }): ReactElement {
  const speed = useStore(playhead, (state) => state.speed);
  const isListed = own === undefined || SPEEDS.some(({ value }) => value === String(own));
  return (
    <Select
      label="Speed"
      hideLabel
      value={String(speed)}
      options={isListed ? SPEEDS : [...SPEEDS, { value: String(own), label: `${own}×` }]}
      onChange={(value) => playhead.setState({ speed: value === "auto" ? value : Number(value) })}
    />
  );
}

/** After the last it goes round to the first, since a run may open beyond them all. */
function Skip({ timesMs, playhead, ...look }: Stops & { icon: LucideIcon; playhead: Playhead }): ReactNode {
  const skip = () =>
    playhead.setState(({ atMs }) => ({ atMs: nextOf(timesMs, atMs) ?? timesMs[0], playing: false }));
  return timesMs.length > 0 && <IconButton {...look} onPress={skip} />;
}

/** Play, step, skip, speed and the clock. */
export const Transport = memo(function Transport({
  trace,
  agent,
  playhead,
  againFromMs,
  alerts,
  misses,
  hidesDay,
}: Props): ReactElement {
  const missesMs = useMemo(() => misses?.map(({ atMs }) => atMs) ?? [], [misses]);
  const slowsAtMs = useMemo(
    () => [...Array.from(alerts?.timesMs ?? []), ...missesMs],
    [alerts?.timesMs, missesMs],
  );
  usePlayback(playhead, trace, agent, slowsAtMs);
  const playing = useStore(playhead, (state) => state.playing);
  const { question, endMs } = trace;
  const decisionsMs = useMemo(
    () => (question ? [...agent.decisions.atMs, endMs] : agent.decisions.atMs),
    [agent, question, endMs],
  );

  return (
    <>
      <Button
        variant="primary"
        className="timeline-play"
        icon={playing ? Pause : Play}
        onPress={() => togglePlaying(playhead, trace, againFromMs)}
      >
        {playing ? "Pause" : "Play"}
      </Button>
      <span className="timeline-group">
        <IconButton
          label="Previous task"
          icon={SkipBack}
          onPress={() => stepBy(playhead, trace, agent, -1)}
        />
        <IconButton label="Next task" icon={SkipForward} onPress={() => stepBy(playhead, trace, agent, 1)} />
        <Skip label="Next decision" icon={Split} timesMs={decisionsMs} playhead={playhead} />
        <Skip label="Next missed standard" icon={CircleX} timesMs={missesMs} playhead={playhead} />
        {alerts && <Skip {...alerts} icon={BellRing} playhead={playhead} />}
      </span>
      <SpeedChoice playhead={playhead} />
      <Clock playhead={playhead} runStartMs={hidesDay ? undefined : trace.startMs} />
    </>
  );
});
