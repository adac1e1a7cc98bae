import type { Model } from "../../../engine/model/model";
import { openIn, useEditor } from "../../state/project/editor-state";
import { pngOf, svgOf } from "../../views/graph/drawing/svg";
import { pictureOfModel } from "../../views/graph/picture-of-model";

/** The open procedure as the Model screen shows it, whichever screen is up. */
export async function pictureFile(model: Model, format: "svg" | "png"): Promise<Blob | string> {
  const picture = await pictureOfModel(model, openIn(model).procedure, useEditor.getState());
  return format === "svg" ? svgOf(picture).text : pngOf(picture);
}
