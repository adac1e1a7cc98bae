import type { Model } from "../../../engine/model/model";
import { openIn, useEditor } from "../../state/project/editor-state";
import { drawingOf } from "../../views/graph/drawing/drawing";
import { pictureOf, positionsOf } from "../../views/graph/drawing/picture";
import { pngOf, svgOf } from "../../views/graph/drawing/svg";
import { layoutFor, layoutName } from "../../views/graph/layout/layout-memory";

/** The open procedure as the Model screen shows it, whichever screen is up. */
export async function pictureFile(model: Model, format: "svg" | "png"): Promise<Blob | string> {
  const { procedure } = openIn(model);
  const drawing = drawingOf(model, procedure, useEditor.getState());
  const { layout } = await layoutFor(drawing, layoutName({ model, procedure }));
  const picture = pictureOf(drawing, layout, positionsOf(procedure));
  return format === "svg" ? svgOf(picture).text : pngOf(picture);
}
