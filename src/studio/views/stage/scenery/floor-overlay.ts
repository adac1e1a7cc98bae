import {
  CanvasTexture,
  CustomBlending,
  Group,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  SRGBColorSpace,
} from "three";
import type { FloorPicture } from "./floor-pictures";

/** Figures are drawn after all the scenery, and so after a floor picture that covers furniture. */
export const FIGURES_ORDER = 3;

export function floorOverlay(pictures: FloorPicture[]): Group {
  const root = new Group();
  for (const { box, canvas, coversFurniture } of pictures) {
    const map = Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
    const plane = new PlaneGeometry(box.width, box.depth).rotateX(-Math.PI / 2);
    // Blended, but not marked transparent, which would draw it after the figures.
    const settings = { map, blending: CustomBlending, depthWrite: false, depthTest: !coversFurniture };
    const mesh = new Mesh(plane.translate(box.centre.x, 0.04, box.centre.y), new MeshBasicMaterial(settings));
    mesh.renderOrder = FIGURES_ORDER - 1;
    root.add(mesh);
  }
  return root;
}
