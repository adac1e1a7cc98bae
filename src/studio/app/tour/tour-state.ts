import { readLocal, writeLocal } from "../../controls/local-storage";
import { openExample } from "../../state/opening/examples-open";
import { createProjectState } from "../../state/project/project-state";

const KEY = "understudy.toured";

/** `stop` is where the tour is, while it is on. */
export const useTour = createProjectState<{ stop?: number; isOffered: boolean }>(
  { isOffered: !readLocal(KEY) },
  ["isOffered"],
);

export function declineTour(): void {
  useTour.setState({ isOffered: false });
  writeLocal(KEY, "yes");
}

export async function startTour(): Promise<void> {
  if (!(await openExample("medication-round"))) return;
  useTour.setState({ stop: 0 });
  declineTour();
}
