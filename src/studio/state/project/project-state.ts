import { create, type StoreApi, type UseBoundStore } from "zustand";
import { onLeavingProject } from "../../jobs/project-lifetime";

/**
 * A store for what is neither saved nor undoable, such as a selection. It goes back to `initial` whenever the user
 * leaves a project, apart from the fields in `kept`.
 */
export function createProjectState<State extends object>(
  initial: State,
  kept: (keyof State)[] = [],
): UseBoundStore<StoreApi<State>> {
  const useStore = create<State>(() => initial);
  onLeavingProject(() => {
    const next = { ...initial };
    for (const field of kept) next[field] = useStore.getState()[field];
    useStore.setState(next, true);
  });
  return useStore;
}
