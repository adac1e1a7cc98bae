import { fileHash } from "../../../../engine/log/file-hash";
import { Refusal } from "../../../../engine/refusal";
import { shifted } from "../../../../engine/site/segments";
import { commitSite } from "../../../state/edits/commit-site";
import { currentScenario } from "../../../state/project/current-scenario";
import { openSite } from "../../../state/project/site-part";
import { currentProject } from "../../../state/project/store";
import { putSourceFile } from "../../../state/storage/source-files";
import { boundsOf } from "../../../views/plan/plan-drawing";
import { takeTool } from "./editor-state";

const LONGEST_SIDE_PIXELS = 2800;

/** The least width that a picture is given until its scale is set. */
const LEAST_METRES = 14;

/** Drawn afresh at a bounded size, which also drops a photograph's record of where it was taken. */
async function redrawn(file: File): Promise<{ blob: Blob; aspect: number }> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
  } catch {
    throw new Refusal(
      `“${file.name}” is not a picture that this browser can show. Save the plan as PNG or JPEG, or take a screenshot of it.`,
    );
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const share =
    LONGEST_SIDE_PIXELS /
    Math.max(image.width, image.height, file.type.includes("svg") ? 0 : LONGEST_SIDE_PIXELS);
  const canvas = new OffscreenCanvas(Math.ceil(image.width * share), Math.ceil(image.height * share));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return {
    blob: await canvas.convertToBlob({ type: "image/webp", quality: 0.9 }),
    aspect: canvas.width / canvas.height,
  };
}

/** Lays a picture under the site on show, and asks for its scale. */
export async function openPicture(file: File): Promise<void> {
  const { blob, aspect } = await redrawn(file);
  const hash = fileHash(await blob.arrayBuffer());
  putSourceFile(hash, blob);
  const site = currentProject().sites.find(({ id }) => id === currentScenario()?.site);
  if (!site) throw new Refusal("There is no site to put the picture under yet. Build a model first.");
  openSite("plan");
  if (site.picture?.hash === hash) return;
  const { centre, ...size } = boundsOf(site);
  const width = Math.max(LEAST_METRES, size.width);
  const depth = width / aspect;
  const picture = { hash, at: shifted(centre, { x: -width / 2, y: -depth / 2 }), width, depth };
  commitSite("add a picture of the plan", { ...site, picture });
  takeTool({ kind: "scale" });
}
