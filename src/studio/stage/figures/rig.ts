import {
  type Bone,
  BufferAttribute,
  type BufferGeometry,
  Matrix4,
  MeshLambertMaterial,
  Skeleton,
  SkinnedMesh,
  Sphere,
  Vector3,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { sculpted } from "../detail";
import { FIGURES_ORDER } from "../scenery/floor-overlay";
import { Sculpture } from "../sculpture";

type Parts = [Bone, (sculpture: Sculpture) => void][];

function skinOf(parts: Parts, isRough: boolean): BufferGeometry {
  const geometries = parts.map(([, sculpt], index) => {
    const sculpture = new Sculpture(isRough);
    sculpt(sculpture);
    const geometry = sculpture.geometry();
    const length = geometry.attributes.position.count * 4;
    const [bones, weights] = [new Uint16Array(length).fill(index), new Float32Array(length)];
    for (let first = 0; first < length; first += 4) weights[first] = 1;
    return geometry
      .setAttribute("skinIndex", new BufferAttribute(bones, 4))
      .setAttribute("skinWeight", new BufferAttribute(weights, 4));
  });
  return mergeGeometries(geometries);
}

/** Rigid parts on bones, as a single draw call. Each part is sculpted about its own bone's origin. */
export function rig(root: Bone, parts: Parts): SkinnedMesh {
  const material = new MeshLambertMaterial({ vertexColors: true });
  const mesh = sculpted(new SkinnedMesh(undefined, material), (isRough) => skinOf(parts, isRough));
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
