import { createStore, type StoreApi } from "zustand";
import type { Trace } from "../../../engine/simulation/trace/trace";

/** Simulated time to real time. `"auto"` shows every step and hurries through the long ones. */
export type Speed = number | "auto";

type State = {
  atMs: number;
  playing: boolean;
  speed: Speed;
  /** Real seconds of playing, which keep gestures at a human pace at any speed. */
  playedSeconds: number;
  /** A clip is being made, so playback waits for every frame, however slowly it is drawn. */
  isFilmed: boolean;
  /** The clock waits, and the stage is drawn finely, while a frame is taken for a picture or a clip. */
  isHeld?: boolean;
  /** A second run on the same clock, which automatic speed must not hurry either. */
  alongside?: Trace;
};

/** The one clock of the stage, the graph and the timeline. It changes in every frame, so select from it narrowly. */
export type Playhead = StoreApi<State>;

export function createPlayhead(atMs = 0, speed: Speed = "auto"): Playhead {
  return createStore<State>(() => ({
    atMs,
    playing: false,
    speed,
    playedSeconds: 0,
    isFilmed: false,
  }));
}
