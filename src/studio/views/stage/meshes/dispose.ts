import { type BufferGeometry, Mesh, type MeshBasicMaterial, type Object3D } from "three";
import { disposeForms } from "./detail";

/** Frees the graphics memory of everything under `root`. */
export function dispose(root: Object3D): void {
  root.traverse((object) => {
    if (!(object instanceof Mesh)) return;
    const { geometry, material } = object as Mesh<BufferGeometry, MeshBasicMaterial>;
    geometry.dispose();
    disposeForms(object);
    material.map?.dispose();
    material.dispose();
  });
}
