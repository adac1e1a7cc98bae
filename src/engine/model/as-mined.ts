import { dequal } from "dequal";
import { memoised } from "../maps";
import type { Model } from "./model";

/** With none of the user's edits. Undefined for a model that was drawn. */
export const asMined = memoised((model: Model): Model | undefined => {
  if (!model.mining) return undefined;
  const { rewrites: _, ...mining } = model.mining;
  return { ...model, habits: undefined, ...mining.base, mining };
});

/** Whether a run of it can differ from one of the model as mined. */
export function isEdited(model: Model): boolean {
  const asRun = ({ tasks, inputs, procedures, habits }: Model) => [
    tasks.map(({ id, duration, wait }) => [id, duration, wait]),
    procedures.map(({ nodes, pairs }) => [
      nodes.map((node) => ({ ...node, note: undefined, name: undefined })),
      pairs,
    ]),
    inputs.map(({ id, source }) => [id, source]),
    habits,
  ];
  const mined = asMined(model);
  return !!mined && !(dequal(asRun(model), asRun(mined)) && dequal(model.routine, mined.routine));
}
