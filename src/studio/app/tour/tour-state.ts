import { create } from "zustand";
import { openExample } from "../../state/opening/examples-open";
import { useProjectStore } from "../../state/project/store";
import { readLocal, writeLocal } from "../../state/storage/local-storage";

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
