// Without a graphics card, a frame costs by its triangles however few its pixels. So meshes have a rough form too.
import type { BufferGeometry, Mesh, Object3D } from "three";

type Forms = { fine: BufferGeometry; rough?: BufferGeometry; build: (isRough: boolean) => BufferGeometry };

const forms = new WeakMap<Object3D, Forms>();

/** Gives the mesh its fine form. The rough one is built when it is first shown. */
export function withTwoForms<AnyMesh extends Mesh>(mesh: AnyMesh, build: Forms["build"]): AnyMesh {
  mesh.geometry = build(false);
  // Otherwise the first frame would compute the bounds of every mesh at once.
  if (!mesh.geometry.boundingSphere) mesh.geometry.computeBoundingSphere();
  forms.set(mesh, { fine: mesh.geometry, build });
  return mesh;
}

const roughened = new WeakSet<Object3D>();

export function showDetail(root: Object3D, isRough: boolean): void {
  if (roughened.has(root) === isRough) return;
  roughened[isRough ? "add" : "delete"](root);
  root.traverse((object) => {
    const own = forms.get(object);
    if (!own) return;
    if (isRough) own.rough ??= own.build(true);
    (object as Mesh).geometry = (isRough && own.rough) || own.fine;
  });
}

export function disposeForms(object: Object3D): void {
  forms.get(object)?.fine.dispose();
  forms.get(object)?.rough?.dispose();
}
