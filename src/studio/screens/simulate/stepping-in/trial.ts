// A presenter's changes, which only the run on Simulate follows until she keeps them.
import { create } from "zustand";
import { type Tried, withTrialKept } from "../../../../engine/project/edit/trial";
import { notify } from "../../../state/messages/messages";
import { currentProject, replaceProject, useProjectStore } from "../../../state/project/store";

/** `says` is the change in a few words. */
export type Change = Tried & { says: string };

const NONE: Change[] = [];

/** By project and scenario. A trial outlasts the closing of its project, and so is lost only with the page. */
const useTrials = create<Record<string, Change[]>>(() => ({}));

const keyOf = (scenario: string) => JSON.stringify([useProjectStore.getState().id, scenario]);

const trialOf = (scenario: string) => useTrials.getState()[keyOf(scenario)] ?? NONE;

export function useTrial(scenario: string): Change[] {
  return useTrials((trials) => trials[keyOf(scenario)] ?? NONE);
}

function setTrial(scenario: string, changes: Change[]): void {
  useTrials.setState({ [keyOf(scenario)]: changes.length > 0 ? changes : NONE });
}

/** Setting an input twice running is one change. */
export function addToTrial(scenario: string, change: Change): void {
  const trial = trialOf(scenario);
  const last = trial.at(-1);
  const isAgain =
    change.do === "set" && last?.do === "set" && last.member === change.member && last.input === change.input;
  setTrial(scenario, [...(isAgain ? trial.slice(0, -1) : trial), change]);
}

export const undoInTrial = (scenario: string): void => setTrial(scenario, trialOf(scenario).slice(0, -1));

export const discardTrial = (scenario: string): void => setTrial(scenario, NONE);

export function keepTrial(scenario: string): void {
  replaceProject("keep the trial", withTrialKept(currentProject(), scenario, trialOf(scenario)));
  discardTrial(scenario);
  notify(
    "The trial is now part of the project, so Results and exports follow it. Undo takes it out again.",
    "success",
  );
}

/** Gives what to call once its screen has been left, by which time the project may be closed. */
export function reminderOf(scenario: string): () => void {
  const [key, { name }] = [keyOf(scenario), currentProject()];
  return () => {
    if (useTrials.getState()[key]?.length)
      notify(
        `Your trial waits on the Simulate tab of “${name}”. Results and exports leave it out until you keep it.`,
      );
  };
}

window.addEventListener("beforeunload", (event) => {
  if (Object.values(useTrials.getState()).some(({ length }) => length > 0)) event.preventDefault();
});
