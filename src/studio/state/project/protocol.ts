import { useMemo } from "react";
import { droppedTasks } from "../../../engine/analysis/audit/dropped";
import { NO_PROTOCOL, type Protocol } from "../../../engine/protocol/protocol";
import { commit, currentProject, useProject } from "./store";

export function useProtocol(): Protocol {
  return useProject(({ protocol = NO_PROTOCOL }) => protocol);
}

export function useDropped(): string[] {
  const cleaning = useProject(({ logs }) => logs.at(0)?.cleaning);
  return useMemo(() => droppedTasks(cleaning), [cleaning]);
}

export function changeProtocol(label: string, change: Partial<Protocol>): void {
  commit(label, (project) => {
    project.protocol = { ...(currentProject().protocol ?? NO_PROTOCOL), ...change };
  });
}
