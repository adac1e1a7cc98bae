import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { anchorAt, momentOf } from "../../../engine/simulation/anchors";
import type { Anchor } from "../../../engine/simulation/scenario/anchor";
import { playerOf } from "../../../engine/simulation/scenario/scenario";
import type { RunResult } from "../../../workers/simulation";
import { whileOpen } from "../../jobs/project-lifetime";
import { createProjectState } from "../../state/project/project-state";
import type { Replay } from "../../state/project/replay";
import { openingMs } from "../../views/run/opening";
import { createPlayhead, type Playhead, type Speed } from "../../views/timeline/playhead";

/** Where each scenario was left, by its id. */
const useLeftAt = createProjectState<{ speed: Speed; anchors: Map<string, Anchor> }>({
  speed: "auto",
  anchors: new Map(),
});

type From = (run: RunResult) => number;

export type Place = {
  playhead: Playhead;
  /** Who is followed, by her place in the cast. */
  member: number;
  follow(id: string): void;
  /** Pauses until the next run, and then plays on. */
  playOn(from?: From): void;
};

/** A run that now ends before that moment opens afresh, unless it is waiting there for an answer. */
function foundAgain(run: RunResult, anchor: Anchor): { member: number; atMs: number } {
  const { member, atMs } = momentOf(run, anchor);
  const { startMs, endMs, question } = run.trace;
  const isGone = atMs >= endMs && !question && anchor.afterMs !== endMs - startMs;
  return { member, atMs: isGone ? openingMs(run, member) : atMs };
}

/** The playhead, which stays on its visit and step when the run changes and while the screen is away. */
export function usePlace(run: RunResult, modelId: string, replay?: Replay): Place {
  const { scenario } = run.resolved;
  const [opening] = useState(() => {
    const { speed, anchors } = useLeftAt.getState();
    const [left, first] = [replay ? undefined : anchors.get(scenario.id), playerOf(scenario, modelId)];
    const found = left && foundAgain(run, left);
    const playhead = createPlayhead(found?.atMs ?? replay?.atMs ?? openingMs(run, first), speed);
    return { playhead, followed: found && scenario.cast[found.member].id };
  });
  const { playhead } = opening;
  const [chosen, follow] = useState(opening.followed);
  const followed = scenario.cast.findIndex(({ id }) => id === chosen);
  const member = followed < 0 ? playerOf(scenario, modelId) : followed;

  const latest = useRef<{ run: RunResult; member: number; playsOn?: { from?: From } }>({ run, member });
  useLayoutEffect(() => {
    const before = latest.current;
    latest.current = before.run === run ? { ...before, member } : { run, member };
    if (before.run === run) return;
    const { atMs, playing } = playhead.getState();
    const found = foundAgain(run, anchorAt(before.run, before.member, atMs));
    if (found.member !== member) follow(run.trace.agents[found.member].id);
    playhead.setState({
      atMs: before.playsOn?.from?.(run) ?? found.atMs,
      playing: playing || !!before.playsOn,
    });
  }, [playhead, run, member]);

  const isReplay = !!replay;
  useEffect(() => {
    const open = whileOpen();
    return () => {
      if (open.aborted) return;
      const [{ run, member }, { atMs, speed }] = [latest.current, playhead.getState()];
      const anchors = new Map(useLeftAt.getState().anchors);
      if (!isReplay) anchors.set(run.resolved.scenario.id, anchorAt(run, member, atMs));
      useLeftAt.setState({ speed, anchors });
    };
  }, [playhead, isReplay]);

  function playOn(from?: From): void {
    latest.current.playsOn = { from };
    playhead.setState({ playing: false });
  }
  return { playhead, member, follow, playOn };
}
