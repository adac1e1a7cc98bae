import { type KeyboardEvent, type ReactElement, type ReactNode, useLayoutEffect, useRef } from "react";
import type { Trace } from "../../../engine/simulation/trace/trace";
import { formatClock } from "./clock";
import type { Playhead } from "./playhead";

type Props = {
  label: string;
  playhead: Playhead;
  fromMs: number;
  toMs: number;
  runStartMs: number;
  /** Where the stretch may reach beyond the run. */
  runEndMs?: number;
  children: ReactNode;
};

const KEY_SHARES = new Map([
  ["ArrowLeft", -0.01],
  ["ArrowDown", -0.01],
  ["ArrowRight", 0.01],
  ["ArrowUp", 0.01],
]);

/** A slider over a stretch of the run, laid on top of a picture of it. It follows the playhead without React. */
export function Scrubber({
  label,
  playhead,
  fromMs,
  toMs,
  runStartMs,
  runEndMs = toMs,
  children,
}: Props): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const spanMs = Math.max(1, toMs - fromMs);
  const seek = (offsetMs: number) =>
    playhead.setState({ atMs: Math.max(fromMs, runStartMs, Math.min(toMs, runEndMs, fromMs + offsetMs)) });

  useLayoutEffect(() => {
    function follow({ atMs }: { atMs: number }): void {
      if (!input.current) return;
      input.current.valueAsNumber = atMs - fromMs;
      input.current.ariaValueText = formatClock(atMs, runStartMs);
    }
    follow(playhead.getState());
    return playhead.subscribe(follow);
  }, [playhead, fromMs, runStartMs]);

  // The slider's own step, a millisecond, is too fine for keys.
  function nudge(event: KeyboardEvent<HTMLInputElement>): void {
    const share = KEY_SHARES.get(event.key);
    if (share === undefined) return;
    event.preventDefault();
    seek(event.currentTarget.valueAsNumber + share * spanMs);
  }

  return (
    <div className="timeline-scrubber">
      {children}
      <input
        ref={input}
        type="range"
        aria-label={label}
        min={0}
        max={spanMs}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        onKeyDown={nudge}
      />
    </div>
  );
}

type WholeProps = Pick<Props, "playhead" | "children"> & { trace: Trace };

export function WholeRunScrubber({ trace: { startMs, endMs }, ...rest }: WholeProps): ReactElement {
  return (
    <div className="timeline-whole">
      <Scrubber label="Time in the whole run" fromMs={startMs} toMs={endMs} runStartMs={startMs} {...rest} />
    </div>
  );
}
