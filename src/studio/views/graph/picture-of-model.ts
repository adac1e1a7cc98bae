import type { Model } from "../../../engine/model/model";
import type { Procedure } from "../../../engine/model/procedure";
import { type DrawingOptions, drawingOf } from "./drawing/drawing";
import { arrangementOf, type Picture, pictureOf, positionsOf } from "./drawing/picture";
import { layoutFor, layoutName } from "./layout/layout-memory";
import { played } from "./use-transitions";

/** A procedure as the Model screen would show it, for a file. */
export async function pictureOfModel(
  model: Model,
  procedure: Procedure,
  options: DrawingOptions,
): Promise<Picture> {
  await played(model);
  const drawing = drawingOf(model, procedure, options);
  const { layout } = await layoutFor(drawing, layoutName({ model, procedure }));
  return pictureOf(drawing, layout, positionsOf(arrangementOf(procedure, drawing)));
}
