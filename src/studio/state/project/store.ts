// The open project and its history. Only what is saved and undoable lives here.

import { type Draft, produce } from "immer";
import { nanoid } from "nanoid";
import { create } from "zustand";
import { withResultsOf } from "../../../engine/project/document/carry-results";
import type { Project } from "../../../engine/project/document/project";
import { leaveProject, whileOpen } from "../../jobs/project-lifetime";

type UndoStep = { label: string; project: Project };

export type Stored = { id: string; revision: number; isStored: boolean };

type State = {
  project?: Project;
  /** Changes whenever another project is opened, and never with an edit. */
  id?: string;
  /** Where it came from, if this browser had it already. */
  opened?: Stored;
  undoable: UndoStep[];
  redoable: UndoStep[];
};

const MOST_UNDO_STEPS = 500;

export const useProjectStore = create<State>(() => ({ undoable: [], redoable: [] }));

/** Whether a project was opened or closed between two states of the store. */
export const isAnotherProject = (now: State, before: State): boolean =>
  now.id !== before.id || now.opened !== before.opened;

// First of all subscribers, so that the rest already see the new project's signal and fresh state.
useProjectStore.subscribe((now, before) => isAnotherProject(now, before) && leaveProject());

export function currentProject(): Project {
  const { project } = useProjectStore.getState();
  if (!project) throw new Error("No project is open.");
  return project;
}

const NO_PROJECT: Project = { name: "", logs: [], models: [], sites: [], scenarios: [] };

/** For the screens of an open project. As it closes, they see an empty one. */
export function useProject<Part>(select: (project: Project) => Part): Part {
  return useProjectStore((state) => select(state.project ?? NO_PROJECT));
}

export function startProject(project: Project, opened?: Stored): void {
  useProjectStore.setState({ project, opened, id: opened?.id ?? nanoid(), undoable: [], redoable: [] });
}

export function closeProject(): void {
  useProjectStore.setState(useProjectStore.getInitialState(), true);
}

/** One gesture, one commit, one undo. `label` completes "Undo …". An edit that changes nothing leaves no step. */
export function commit(label: string, edit: (project: Draft<Project>) => void): void {
  const { project } = useProjectStore.getState();
  if (project)
    replaceProject(
      label,
      produce(project, (draft) => void edit(draft)),
    );
}

export function replaceProject(label: string, project: Project): void {
  const { project: before, undoable } = useProjectStore.getState();
  if (!before || project === before) return;
  const kept = undoable.slice(1 - MOST_UNDO_STEPS);
  useProjectStore.setState({ project, undoable: [...kept, { label, project: before }], redoable: [] });
}

/** For a change that the user did not make, and so cannot undo. */
export function amendProject(project: Project): void {
  useProjectStore.setState({ project });
}

/** Makes all that `work` commits one undo, or takes it all back if the work fails or answers false. */
export async function asOneUndo(label: string, work: () => Promise<boolean>): Promise<void> {
  const before = useProjectStore.getState();
  const signal = whileOpen();
  let isKept = false;
  try {
    isKept = await work();
  } finally {
    const { project } = useProjectStore.getState();
    if (!signal.aborted && project) {
      useProjectStore.setState(before);
      if (isKept) replaceProject(label, project);
    }
  }
}

function travel(from: "undoable" | "redoable", to: "undoable" | "redoable"): void {
  const state = useProjectStore.getState();
  const step = state[from].at(-1);
  if (!step || !state.project) return;
  useProjectStore.setState({
    // Running a study is no edit, so undo does not take its results back.
    project: withResultsOf(step.project, state.project),
    [from]: state[from].slice(0, -1),
    [to]: [...state[to], { label: step.label, project: state.project }],
  });
}

export function undo(): void {
  travel("undoable", "redoable");
}

export function redo(): void {
  travel("redoable", "undoable");
}
