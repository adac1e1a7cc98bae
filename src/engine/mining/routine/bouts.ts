// A diary's episodes, each with the behaviour that it interrupted and its length without its own interruptions.
import { MINUTE_MS } from "../../calendar";
import type { Episode } from "../../model/agenda/sample-days";
import type { Entry } from "./diary";

export const SLACK_MS = MINUTE_MS;

/**
 * `host` is the behaviour that it interrupted, and `ownMs` its length without the interruptions that it had.
 * It `followsWaking` if something else had already broken the sleep that it lies in.
 */
export type Bout<Of extends Episode = Entry> = Of & { host?: number; ownMs: number; followsWaking?: boolean };

export function boutsOf<Of extends Episode & Pick<Entry, "cutMs">>(episodes: Of[]): Bout<Of>[] {
  const open: Bout<Of>[] = [];
  return episodes.map((episode) => {
    const bout: Bout<Of> = { ...episode, ownMs: episode.endMs - episode.startMs + (episode.cutMs ?? 0) };
    const isInside = (outer: Bout<Of>) =>
      bout.startMs < outer.endMs &&
      bout.endMs <= outer.endMs + SLACK_MS &&
      bout.behaviour !== outer.behaviour;
    while (open.length > 0 && !isInside(open[open.length - 1])) open.pop();
    const host = open.at(-1);
    if (host) {
      bout.host = host.behaviour;
      host.ownMs = Math.max(0, host.ownMs - bout.ownMs);
    }
    open.push(bout);
    return bout;
  });
}
