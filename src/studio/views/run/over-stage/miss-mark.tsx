import { CircleX } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { useStore } from "zustand";
import type { ResolvedScenario } from "../../../../engine/simulation/scenario/resolved";
import { missesIn } from "../../../../engine/simulation/trace/misses";
import { rowAt } from "../../../../engine/simulation/trace/table";
import type { Trace } from "../../../../engine/simulation/trace/trace";
import { Pin } from "../../stage/pin";
import type { Playhead } from "../../timeline/playhead";
import "./miss-mark.css";

type Props = { resolved: ResolvedScenario; trace: Trace; member: number; playhead: Playhead };

const LEAST_SHOWN_MS = 3000;

/** Over her head, the standards that she has just missed, for as long as the step lasts. */
export function MissMark({ resolved, trace, member, playhead }: Props): ReactNode {
  const { id, steps } = trace.agents[member];
  const misses = missesIn(resolved, trace, member);
  const timesMs = useMemo(() => misses.map(({ atMs }) => atMs), [misses]);
  const latest = useStore(playhead, ({ atMs }) => {
    const miss = misses[rowAt(timesMs, atMs)];
    return miss && atMs < Math.max(steps.endMs[miss.step], miss.atMs + LEAST_SHOWN_MS) ? miss : undefined;
  });
  if (!latest) return null;
  const together = misses.slice(rowAt(timesMs, latest.atMs - 1) + 1, rowAt(timesMs, latest.atMs) + 1);
  return (
    <Pin anchor={id} kind="notice">
      <div className="row stage-miss" data-testid="miss" data-filmed>
        <CircleX size="1.3em" aria-hidden />
        <span>
          <strong>Missed</strong>
          {together.map(({ standard, name }) => (
            <bdi key={standard}>{name}</bdi>
          ))}
        </span>
      </div>
    </Pin>
  );
}
