import {
  type Bone,
  BufferAttribute,
  Matrix4,
  MeshLambertMaterial,
  Skeleton,
  SkinnedMesh,
  Sphere,
  Vector3,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { FIGURES_ORDER } from "../scenery/floor-overlay";
import { Sculpture } from "../sculpture";

/** Rigid parts on bones, as a single draw call. Each part is sculpted about its own bone's origin. */
export function rig(root: Bone, parts: [Bone, (sculpture: Sculpture) => void][]): SkinnedMesh {
  const geometries = parts.map(([, sculpt], index) => {
    const sculpture = new Sculpture();
    sculpt(sculpture);
    const geometry = sculpture.geometry();
    const length = geometry.attributes.position.count * 4;
    const firstOfFour = (value: number) => (_: unknown, i: number) => (i % 4 === 0 ? value : 0);
    return geometry
      .setAttribute("skinIndex", new BufferAttribute(Uint16Array.from({ length }, firstOfFour(index)), 4))
      .setAttribute("skinWeight", new BufferAttribute(Float32Array.from({ length }, firstOfFour(1)), 4));
  });
  const mesh = new SkinnedMesh(mergeGeometries(geometries), new MeshLambertMaterial({ vertexColors: true }));
  mesh.renderOrder = FIGURES_ORDER;
  mesh.add(root);
  mesh.bind(
    new Skeleton(
      parts.map(([bone]) => bone),
      parts.map(() => new Matrix4()),
    ),
    new Matrix4(),
  );
  mesh.boundingSphere = new Sphere(new Vector3(0, 0.8, 0), 1.6);
  return mesh;
}
