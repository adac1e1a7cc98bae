import { nanoid } from "nanoid";
import type { Model } from "../../../engine/model/model";
import type { Version } from "../../../engine/project/document/versions";

export function versionOf(model: Model, name: string): Version {
  return { id: `version:${nanoid(8)}`, name, savedAt: new Date().toISOString(), model };
}

export type Earlier = { id: string; name: string; model: Model };

/** The model with none of the user's edits. It is offered beside the saved versions. */
export function asMined(model: Model): Earlier | undefined {
  if (!model.mining) return undefined;
  const { rewrites: _, ...mining } = model.mining;
  return { id: "as-mined", name: "As mined", model: { ...model, habits: undefined, ...mining.base, mining } };
}
