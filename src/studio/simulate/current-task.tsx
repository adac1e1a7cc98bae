import type { ReactElement } from "react";
import { useStore } from "zustand";
import type { Model } from "../../engine/model/model";
import { stepAt, taskOfStep } from "../../engine/simulation/moment";
import type { AgentTrack } from "../../engine/simulation/trace";
import type { Actor } from "../stage/appearance";
import { Caption } from "../stage/caption";
import { Pin } from "../stage/pin";
import type { Playhead } from "../timeline/playhead";

/** What one of the cast is doing, over her head. */
export function CurrentTask({
  agent,
  actor,
  model,
  playhead,
}: {
  agent: AgentTrack;
  actor: Actor | undefined;
  model: Model;
  playhead: Playhead;
}): ReactElement | null {
  const step = useStore(playhead, ({ atMs }) => stepAt(agent, atMs));
  const coming = useStore(playhead, ({ atMs }) => atMs < agent.steps.startMs[step]);
  const isAway = useStore(playhead, ({ atMs }) => !!actor?.appearanceAt(atMs).isAway);
  if (step < 0 || isAway) return null;
  return (
    <Pin anchor={agent.id}>
      <Caption task={model.tasks[taskOfStep(agent, step)]} coming={coming} />
    </Pin>
  );
}
