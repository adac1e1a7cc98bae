// Without a graphics card, a frame costs by its triangles however few its pixels. So meshes have a rough form too.
import type { BufferGeometry, Mesh, Object3D } from "three";

type Forms = { fine: BufferGeometry; rough?: BufferGeometry; sculpt: (isRough: boolean) => BufferGeometry };

const forms = new WeakMap<Object3D, Forms>();

/** Gives the mesh its fine form. The rough one is sculpted when it is first shown. */
export function sculpted<Kind extends Mesh>(mesh: Kind, sculpt: Forms["sculpt"]): Kind {
  mesh.geometry = sculpt(false);
  // Now, or the first frame would do so for every mesh at once.
  if (!mesh.geometry.boundingSphere) mesh.geometry.computeBoundingSphere();
  forms.set(mesh, { fine: mesh.geometry, sculpt });
  return mesh;
}

const roughened = new WeakSet<Object3D>();

export function showDetail(root: Object3D, isRough: boolean): void {
  if (roughened.has(root) === isRough) return;
  roughened[isRough ? "add" : "delete"](root);
  root.traverse((object) => {
    const own = forms.get(object);
    if (!own) return;
    if (isRough) own.rough ??= own.sculpt(true);
    (object as Mesh).geometry = (isRough && own.rough) || own.fine;
  });
}

export function disposeForms(object: Object3D): void {
  forms.get(object)?.fine.dispose();
  forms.get(object)?.rough?.dispose();
}
