import { create } from "zustand";
import { useProjectStore } from "../project/store";
import { openExample } from "./examples-open";

const KEY = "understudy.toured";

/** `stop` is where the tour is, while it is on. */
export const useTour = create<{ stop?: number; isOffered: boolean }>(() => ({
  isOffered: !localStorage.getItem(KEY),
}));

useProjectStore.subscribe(({ id }, before) => id !== before.id && useTour.setState({ stop: undefined }));

export function declineTour(): void {
  useTour.setState({ isOffered: false });
  localStorage.setItem(KEY, "yes");
}

export async function startTour(): Promise<void> {
  await openExample("medication-round");
  useTour.setState({ stop: 0 });
  declineTour();
}
