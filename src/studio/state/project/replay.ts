import type { AuditedSample } from "../../../engine/protocol/audited";
import type { Scenario } from "../../../engine/simulation/scenario/scenario";
import { createProjectState } from "./project-state";
import { showTab, useView } from "./view";

/** `audited` is what its visits leant toward. */
export type Replay = { scenario: Scenario; audited?: AuditedSample[]; atMs?: number; about: string };

export const useReplay = createProjectState<{ replay?: Replay }>({});

export function showReplay(replay: Replay): void {
  showTab("Simulate");
  useReplay.setState({ replay });
}

export function endReplay(): void {
  useReplay.setState({ replay: undefined });
}

useView.subscribe(endReplay);
