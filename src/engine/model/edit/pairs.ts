import type { TaskPair } from "../procedure";
import { type Edit, editing } from "./editing";

type PairId = Pick<TaskPair, "opens" | "closes">;

/** Adds the pair if it is new. A task is in one pair at most, so any other that shares one is rejected. */
export function changePair({ opens, closes }: PairId, change: Partial<TaskPair>): Edit {
  return editing(({ pairs }) => {
    const found = pairs.find((each) => each.opens === opens && each.closes === closes);
    const pair: TaskPair = Object.assign(
      found ?? { opens, closes, mustClose: true, status: "confirmed" as const },
      change,
    );
    if (!found) pairs.push(pair);
    if (pair.status === "rejected") return;
    for (const other of pairs) {
      const isRival =
        other !== pair && [other.opens, other.closes].some((task) => task === opens || task === closes);
      if (isRival) other.status = "rejected";
    }
  });
}

export function confirmPair(pair: PairId): Edit {
  return changePair(pair, { status: "confirmed", mustClose: true });
}
