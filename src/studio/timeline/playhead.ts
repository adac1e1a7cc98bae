import { createStore, type StoreApi } from "zustand";

/** Simulated time to real time. `"auto"` shows every step and hurries through the long ones. */
export type Speed = number | "auto";

type State = {
  atMs: number;
  playing: boolean;
  speed: Speed;
  /** Real seconds of playing, which keep gestures at a human pace at any speed. */
  playedSeconds: number;
};

/** The one clock of the stage, the graph and the timeline. It changes in every frame, so select from it narrowly. */
export type Playhead = StoreApi<State>;

export function createPlayhead(atMs = 0): Playhead {
  return createStore<State>(() => ({ atMs, playing: false, speed: "auto", playedSeconds: 0 }));
}
