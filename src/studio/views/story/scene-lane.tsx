import { memo, type ReactElement } from "react";
import { useStore } from "zustand";
import { missesIn } from "../../../engine/simulation/trace/misses";
import type { Scene } from "../../../engine/story/told";
import { inPlainWords } from "../../../engine/story/wording";
import { Bars } from "../timeline/bars";
import { Lane } from "../timeline/lane";
import { behaviourBars, stepBars } from "../timeline/lanes";
import { MissMarks } from "../timeline/miss-marks";
import type { Playhead } from "../timeline/playhead";

/** `lengthMs` is the chapter's. Nothing is drawn from `secretFromMs` on, and no miss before it is reached. */
type Props = { scene: Scene; name: string; playhead: Playhead; lengthMs: number; secretFromMs?: number };

export const SceneLane = memo(function SceneLane({
  scene,
  name,
  playhead,
  lengthMs,
  secretFromMs = lengthMs,
}: Props): ReactElement {
  const { run, member, fromMs, added = [], finishedMs, isWholeSite } = scene;
  const [agent, model] = [run.trace.agents[member], inPlainWords(run.resolved.models[member])];
  const span = { fromMs, toMs: fromMs + lengthMs };
  const shown = { fromMs, toMs: Math.min(scene.toMs, fromMs + secretFromMs) };
  const bars =
    finishedMs?.map((toMs, visit) => ({
      fromMs: finishedMs[visit - 1] ?? fromMs,
      toMs,
      colour: "var(--accent)",
      label: String(visit + 1),
    })) ?? (isWholeSite ? behaviourBars : stepBars)(agent, model, shown);
  const misses = isWholeSite
    ? []
    : missesIn(run.resolved, run.trace, member).filter(({ atMs }) => atMs < shown.toMs);
  const reached = useStore(playhead, (now) => misses.filter(({ atMs }) => atMs <= fromMs + now.atMs).length);
  const { actMs, endMs } = agent.steps;
  return (
    <>
      <Lane name={name} size="short">
        <Bars bars={bars} {...span} />
        <MissMarks misses={misses.slice(0, reached)} {...span} />
      </Lane>
      {added.length > 0 && (
        <Lane name="Put in" size="thin">
          <Bars
            bars={added.map((row) => ({ fromMs: actMs[row], toMs: endMs[row], colour: "var(--accent)" }))}
            {...span}
            narrowest={6}
            isSolid
          />
        </Lane>
      )}
    </>
  );
});
