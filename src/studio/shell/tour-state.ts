import { create } from "zustand";
import { readLocal, writeLocal } from "../project/local-storage";
import { useProjectStore } from "../project/store";
import { openExample } from "./examples-open";

const KEY = "understudy.toured";

/** `stop` is where the tour is, while it is on. */
export const useTour = create<{ stop?: number; isOffered: boolean }>(() => ({
  isOffered: !readLocal(KEY),
}));

useProjectStore.subscribe(({ id }, before) => id !== before.id && useTour.setState({ stop: undefined }));

export function declineTour(): void {
  useTour.setState({ isOffered: false });
  writeLocal(KEY, "yes");
}

export async function startTour(): Promise<void> {
  if (!(await openExample("medication-round"))) return;
  useTour.setState({ stop: 0 });
  declineTour();
}
