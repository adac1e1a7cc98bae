// Without a graphics card, a frame costs by its triangles however few its pixels. So meshes have a rough form too.
import type { BufferGeometry, Mesh, Object3D } from "three";

export type Forms = {
  fine: BufferGeometry;
  rough?: BufferGeometry;
  build: (isRough: boolean) => BufferGeometry;
};

const shown = new WeakMap<Object3D, { forms: Forms; isRough: boolean }>();

/** The rough form is built when it is first shown. */
export function formsOf(build: Forms["build"]): Forms {
  const fine = build(false);
  // Otherwise the first frame would compute the bounds of every mesh at once.
  if (!fine.boundingSphere) fine.computeBoundingSphere();
  return { fine, build };
}

export function showForms(mesh: Mesh, forms: Forms, isRough = shown.get(mesh)?.isRough ?? false): void {
  if (isRough) forms.rough ??= forms.build(true);
  mesh.geometry = (isRough && forms.rough) || forms.fine;
  shown.set(mesh, { forms, isRough });
}

export function withTwoForms<AnyMesh extends Mesh>(mesh: AnyMesh, build: Forms["build"]): AnyMesh {
  showForms(mesh, formsOf(build));
  return mesh;
}

const roughened = new WeakSet<Object3D>();

export function showDetail(root: Object3D, isRough: boolean): void {
  if (roughened.has(root) === isRough) return;
  roughened[isRough ? "add" : "delete"](root);
  root.traverse((object) => {
    const own = shown.get(object);
    if (own) showForms(object as Mesh, own.forms, isRough);
  });
}

/** Frees the graphics memory of the forms that it has now. They can still be shown again. */
export function disposeForms(object: Object3D): void {
  shown.get(object)?.forms.fine.dispose();
  shown.get(object)?.forms.rough?.dispose();
}
