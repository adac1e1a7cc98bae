// Playing one chapter: its clock, where it stops, and what a remote's two buttons do.
import { useEffect, useMemo, useState } from "react";
import { useStore } from "zustand";
import { lengthOf, type RoomQuestion, type ShownChapter } from "../../../engine/story/told";
import { advanceAutomatically } from "../timeline/pace";
import { createPlayhead, type Playhead } from "../timeline/playhead";
import { useTicks } from "../timeline/use-playback";

/** `picked` is the room's answer, if one was taken. */
export type Asking = { question: RoomQuestion; isRevealed?: boolean; picked?: string };

export type ChapterPlay = {
  /** It counts from the start of the chapter. */
  playhead: Playhead;
  /** One for each scene, on that scene's own clock. */
  onStage: Playhead[];
  asking?: Asking;
  /** The timeline must not show what comes after this. */
  secretFromMs?: number;
  /** Nothing on the stage may say what she is doing. */
  isHushed: boolean;
  ask(): void;
  reveal(picked?: string): void;
  toggle(): void;
  /** Goes to the next thing that there is to see. False if there is none. */
  advance(): boolean;
};

/** The turning point is shown once its step is well begun. */
const SETTLING_MS = 700;

function playheadsFor({ scenes, opensAfterMs = 0, speed }: ShownChapter, playing: boolean) {
  const playhead = createPlayhead(opensAfterMs, speed);
  const onStage = scenes.map(() => createPlayhead());
  playhead.subscribe((state) => {
    for (const [index, { fromMs, toMs }] of scenes.entries())
      onStage[index].setState({ ...state, atMs: Math.min(fromMs + state.atMs, toMs - 1) });
  });
  // The stage stays from chapter to chapter, and its gestures need a clock that never runs backwards.
  playhead.setState({ playing: playing && scenes.length > 0, playedSeconds: performance.now() / 1000 });
  return { playhead, onStage };
}

/** It starts afresh when the chapter's scenes change, and then `playsAtOnce`. */
export function useChapter(chapter: ShownChapter, playsAtOnce: boolean): ChapterPlay {
  const { scenes, questions, asks, opensAfterMs = 0, turnsAfterMs, turnIs } = chapter;
  // biome-ignore lint/correctness/useExhaustiveDependencies: rewording a chapter must not start it again
  const { playhead, onStage } = useMemo(() => playheadsFor(chapter, playsAtOnce), [chapter.id, scenes]);
  const [state, setState] = useState<{ of?: Playhead; asking?: Asking; answered?: RoomQuestion }>({});
  const { asking, answered } = state.of === playhead ? state : { asking: undefined, answered: undefined };
  const setAsking = (next: Asking | undefined) =>
    setState({
      of: playhead,
      asking: next,
      answered: next?.isRevealed && next.question === asks ? asks : answered,
    });
  const lengthMs = lengthOf(chapter);
  const turnMs = Math.min(lengthMs, (turnsAfterMs ?? lengthMs) + SETTLING_MS);
  const isAhead = useStore(playhead, ({ atMs }) => !!asks && atMs <= asks.afterMs);
  const isBeforeTurn = useStore(playhead, ({ atMs }) => !!turnIs && atMs < (turnsAfterMs ?? 0));
  const coming = isAhead && asks !== answered ? asks : undefined;

  function stopAt(question: RoomQuestion): void {
    playhead.setState({ atMs: question.afterMs, playing: false });
    setAsking({ question });
  }

  useTicks(playhead, (atMs, realMs, speed) => {
    const paced = scenes.flatMap(({ run: { trace }, member, fromMs, toMs }) =>
      fromMs + atMs < toMs
        ? advanceAutomatically(trace, trace.agents[member], fromMs + atMs, realMs) - fromMs
        : [],
    );
    const nextMs = Math.min(lengthMs, ...(speed === "auto" ? paced : [atMs + realMs * speed]));
    const stopMs = coming?.afterMs ?? (turnIs === "pause" && atMs < turnMs ? turnMs : lengthMs);
    if (coming && nextMs >= stopMs) setAsking({ question: coming });
    return { atMs: Math.min(nextMs, stopMs), playing: nextMs < stopMs };
  });

  // Moving on, by whatever means, puts the question away.
  useEffect(
    () =>
      playhead.subscribe(({ atMs }) =>
        setState((now) =>
          now.asking && now.asking.question.afterMs !== atMs ? { ...now, asking: undefined } : now,
        ),
      ),
    [playhead],
  );

  const reveal = (picked?: string) => asking && setAsking({ ...asking, isRevealed: true, picked });

  function toggle(): void {
    const { atMs, playing } = playhead.getState();
    if (asking && !asking.isRevealed) return;
    playhead.setState({ playing: !playing && lengthMs > 0, atMs: atMs >= lengthMs ? opensAfterMs : atMs });
  }

  function advance(): boolean {
    const { atMs, playing } = playhead.getState();
    if (asking && !asking.isRevealed) reveal();
    else if (asking || (!playing && atMs === opensAfterMs && atMs < turnMs)) toggle();
    else if (coming) stopAt(coming);
    else if (atMs < Math.min(turnMs, turnsAfterMs ?? 0) && chapter.ending)
      playhead.setState({ atMs: turnMs, playing: false });
    else return false;
    return true;
  }

  function ask(): void {
    const question = questions.find(({ afterMs }) => afterMs >= playhead.getState().atMs) ?? questions.at(-1);
    if (question) stopAt(question);
  }

  const secretFromMs =
    asking && !asking.isRevealed
      ? asking.question.afterMs
      : (coming?.afterMs ?? (isBeforeTurn ? turnsAfterMs : undefined));
  const isHushed = !!asking || (isBeforeTurn && turnIs === "surprise");
  return { playhead, onStage, asking, secretFromMs, isHushed, ask, reveal, toggle, advance };
}
