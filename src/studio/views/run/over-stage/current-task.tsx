import type { ReactElement } from "react";
import { useMemo } from "react";
import { useStore } from "zustand";
import type { ResolvedScenario } from "../../../../engine/simulation/scenario/resolved";
import { shiftOf } from "../../../../engine/simulation/scenario/scenario";
import { queueAt, stepAt, subjectsOf, taskOfStep } from "../../../../engine/simulation/trace/moment";
import type { Trace } from "../../../../engine/simulation/trace/trace";
import type { Actor } from "../../stage/actors/appearance";
import { Caption } from "../../stage/caption";
import { Pin } from "../../stage/pin";
import type { Playhead } from "../../timeline/playhead";

type Props = {
  resolved: ResolvedScenario;
  trace: Trace;
  member: number;
  actors: Actor[];
  playhead: Playhead;
  /** Along the foot of the stage, for the back of the room. */
  isSubtitle?: boolean;
};

/** What one of the cast is doing, over her head. */
export function CurrentTask({
  resolved,
  trace,
  member,
  actors,
  playhead,
  isSubtitle,
}: Props): ReactElement | null {
  const { cast, objects } = resolved.scenario;
  const shift = shiftOf(resolved.scenario);
  const agent = trace.agents[member];
  const actor = actors.find(({ id }) => id === agent.id);
  const subjectAt = useMemo(() => subjectsOf(trace, member), [trace, member]);
  const step = useStore(playhead, ({ atMs }) => stepAt(agent, atMs));
  const coming = useStore(playhead, ({ atMs }) => atMs < agent.steps.startMs[step]);
  const awaited = useStore(playhead, ({ atMs }) => {
    const queue = queueAt(agent, atMs);
    return queue < 0 ? undefined : (shift?.equipment[queue].name ?? "the bathroom");
  });
  const subject = useStore(playhead, ({ atMs }) => objects[subjectAt(atMs)]);
  const isAway = useStore(playhead, ({ atMs }) => !!actor?.appearanceAt(atMs).isAway);
  if (step < 0 || (isAway && !isSubtitle)) return null;
  const about = [
    cast.length > 1 && cast[member].name,
    shift && subject && `for ${subject.name}`,
    awaited && (shift ? `(waiting: ${awaited})` : `(waiting for ${awaited})`),
  ];
  const caption = (
    <Caption
      task={resolved.models[member].tasks[taskOfStep(agent, step)]}
      coming={coming || !!awaited}
      about={about.filter(Boolean).join(" ")}
      isLarge={isSubtitle}
    />
  );
  return isSubtitle ? (
    <div className="simulate-subtitle">{caption}</div>
  ) : (
    <Pin anchor={agent.id} kind="caption">
      {caption}
    </Pin>
  );
}
