import type { Model } from "../../../../engine/model/model";
import { isAdded } from "../../../../engine/model/origin";
import { countedMoves } from "../../../../engine/model/outline/counted-moves";
import { asFirstSeen, sectionsOf } from "../../../../engine/model/outline/sections";
import type { Procedure } from "../../../../engine/model/procedure";
import { isEasy } from "./main-paths";
import { edgeIdOf } from "./pooling";

/** The user's choices of how to see a procedure, which every picture of it follows. */
export type GraphView = {
  /** Left out, sections are shown where they are needed. */
  showsSections?: boolean;
  /** Ids of sections. */
  opened?: readonly string[];
  collapsesRepeats?: boolean;
};

/** So few tasks fit a screen however they are joined, and so many do not however orderly they are. */
const FEW_TASKS = 12;
const MANY_TASKS = 30;

/** It goes by the model as mined, so that no edit turns one picture into the other. */
export function isSectioned(model: Model, procedure: Procedure, { showsSections }: GraphView): boolean {
  const sections = sectionsOf(model, procedure);
  if (sections.length === 0) return false;
  if (showsSections !== undefined) return showsSections;
  const mined = asFirstSeen(model, procedure);
  if (procedure.sections?.some(({ id }) => isAdded(id))) return true;
  const tasks = mined.nodes.filter(({ kind }) => kind === "task").length;
  // An arrangement that was made by hand of all the tasks is the picture that the user expects.
  if (tasks <= FEW_TASKS || (procedure.positions && !procedure.sections)) return false;
  const transitions = new Set(countedMoves(mined).map(edgeIdOf)).size;
  return (
    tasks > MANY_TASKS || sections.some(({ source }) => source) || !isEasy(transitions, mined.nodes.length)
  );
}
