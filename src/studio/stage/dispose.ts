import { type BufferGeometry, Mesh, type MeshBasicMaterial, type Object3D, SkinnedMesh } from "three";

/** Frees the graphics memory of everything under `root`. */
export function dispose(root: Object3D): void {
  root.traverse((object) => {
    if (object instanceof SkinnedMesh) object.skeleton.dispose();
    if (!(object instanceof Mesh)) return;
    const { geometry, material } = object as Mesh<BufferGeometry, MeshBasicMaterial>;
    geometry.dispose();
    material.map?.dispose();
    material.dispose();
  });
}
