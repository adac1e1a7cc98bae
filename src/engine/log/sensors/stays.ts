// She is in the room where she was last seen, for as long as that can be believed.
import { HOUR_MS, MINUTE_MS } from "../../calendar";
import type { HomeRoom } from "../sensing";
import { AT_A_DOORWAY, type Has, SEEING, type Sign, shownUntil } from "./signs";
import type { Span } from "./spans";

export type Stay = Span & { room: HomeRoom; signs: Sign[] };

/** How long she can be in a room with no sign of her. */
function patienceMs(room: HomeRoom, has: Has): number {
  if (!has(SEEING, room)) return room === "kitchen" ? 20 * MINUTE_MS : 2 * MINUTE_MS;
  if (room !== "living-room") return 45 * MINUTE_MS;
  return has(["movement"], room) || has(["seat"], room) ? HOUR_MS : 4 * HOUR_MS;
}

/** In order, and never overlapping. */
export function staysIn(signs: readonly Sign[], has: Has): Stay[] {
  const stays: Stay[] = [];
  const limits = new Map<HomeRoom, { ms: number; isSeen: boolean }>();
  for (const sign of signs) {
    const { room, startMs } = sign;
    if (!room) continue;
    if (!limits.has(room)) limits.set(room, { ms: patienceMs(room, has), isSeen: has(SEEING, room) });
    const last = stays.at(-1);
    const limit = last && limits.get(last.room);
    const isSoon = last && limit && startMs - last.endMs <= limit.ms;
    if (isSoon && last.room === room) {
      last.signs.push(sign);
      last.endMs = Math.max(last.endMs, shownUntil(sign));
      continue;
    }
    if (last) {
      // A doorway that ends a stay saw her leave.
      const hasLeft = last.signs.length > 1 && AT_A_DOORWAY.includes(last.signs[last.signs.length - 1].kind);
      last.endMs = isSoon && limit.isSeen && !hasLeft ? startMs : Math.min(last.endMs, startMs);
    }
    stays.push({ startMs, endMs: shownUntil(sign), room, signs: [sign] });
  }
  return stays;
}
