import type { Model } from "../../engine/model/model";
import { drawingOf } from "../graph/drawing";
import { layoutFor, layoutName } from "../graph/layout-memory";
import { pictureOf, positionsOf } from "../graph/picture";
import { pngOf, svgOf } from "../graph/svg";
import { openIn, useEditor } from "./editor-state";

/** The open procedure as the Model screen shows it, whichever screen is up. */
export async function pictureFile(model: Model, format: "svg" | "png"): Promise<Blob | string> {
  const { procedure } = openIn(model);
  const drawing = drawingOf(model, procedure, useEditor.getState());
  const picture = pictureOf(
    drawing,
    (await layoutFor(drawing, layoutName({ model, procedure }))).layout,
    positionsOf(procedure),
  );
  return format === "svg" ? svgOf(picture).text : pngOf(picture);
}
