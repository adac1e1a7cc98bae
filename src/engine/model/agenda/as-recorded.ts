import type { Routine } from "../routine";
import type { Episode } from "./sample-days";

/**
 * Episodes in order of start, as a diary would have them. One that is recorded in pieces stops for each interruption
 * and starts again. Any other stops only where an unrecorded behaviour, which has no row, is among its interruptions.
 */
export function asRecorded<Each extends Episode>({ behaviours }: Routine, episodes: Each[]): Each[] {
  const hasUnrecorded = behaviours.some(({ isUnrecorded }) => isUnrecorded);
  return episodes
    .flatMap((episode, index) => {
      const { isRecordedInPieces, isUnrecorded } = behaviours[episode.behaviour];
      if (isUnrecorded) return [];
      if (!isRecordedInPieces && !hasUnrecorded) return [episode];
      const pieces: Each[] = [];
      let startMs = episode.startMs;
      for (let next = index + 1; episodes[next]?.startMs < episode.endMs; ) {
        // Interruptions that follow each other at once are one break.
        const fromMs = episodes[next].startMs;
        let [toMs, isBreak] = [fromMs, !!isRecordedInPieces];
        for (; episodes[next]?.startMs <= toMs && episodes[next].startMs < episode.endMs; next++) {
          toMs = Math.max(toMs, episodes[next].endMs);
          isBreak ||= !!behaviours[episodes[next].behaviour].isUnrecorded;
        }
        if (!isBreak) continue;
        if (fromMs > startMs) pieces.push({ ...episode, startMs, endMs: fromMs });
        startMs = toMs;
      }
      return startMs < episode.endMs ? [...pieces, { ...episode, startMs }] : pieces;
    })
    .sort((a, b) => a.startMs - b.startMs);
}
