import { inTurn } from "../../../../engine/model/edit/editing";
import { changeTask, renameNode } from "../../../../engine/model/edit/nodes";
import type { Model } from "../../../../engine/model/model";
import { modelNoun } from "../../../../engine/model/model";
import { isAdded } from "../../../../engine/model/origin";
import type { ProcedureNode } from "../../../../engine/model/procedure";
import { guessStagingAtHome } from "../../../../engine/site/home-staging";
import { guessStaging } from "../../../../engine/site/staging";
import { apply } from "./apply";

/** Where and how a task of that name would be done in this model, as a guess. */
export function stagingFor(model: Model, name: string): ReturnType<typeof guessStaging> {
  return model.routine ? guessStagingAtHome(name) : guessStaging(name, modelNoun(model) === "game");
}

export function rename(model: Model, node: ProcedureNode, typed: string): void {
  const task = model.tasks.find(({ id }) => node.kind === "task" && id === node.task);
  const { caption: _, ...staging } = stagingFor(model, typed);
  // A task that the user added has only its name to guess a place from.
  const isGuessed = task && isAdded(task.id) && task.staging.origin === "assumed" && typed.trim() !== "";
  const restaging =
    task && isGuessed ? [changeTask(task.id, { staging: { ...staging, origin: "assumed" } })] : [];
  apply("Rename", inTurn(renameNode(node.id, typed), ...restaging));
}
