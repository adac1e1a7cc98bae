import {
  type Bone,
  BufferAttribute,
  type BufferGeometry,
  Mesh,
  MeshLambertMaterial,
  Sphere,
  Vector3,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { withTwoForms } from "../meshes/detail";
import { MeshBuilder } from "../meshes/mesh-builder";
import { FIGURES_ORDER } from "../scenery/floor-overlay";

type Parts = [Bone, (builder: MeshBuilder) => void][];

/** Every figure has room for this many bones, so that all share one shader. */
const MOST_BONES = 32;

function skinOf(parts: Parts, isRough: boolean): BufferGeometry {
  const geometries = parts.map(([, build], index) => {
    const builder = new MeshBuilder(isRough);
    build(builder);
    const geometry = builder.geometry();
    const bones = new Float32Array(geometry.attributes.position.count).fill(index);
    return geometry.setAttribute("bone", new BufferAttribute(bones, 1));
  });
  return Object.assign(mergeGeometries(geometries), {
    boundingSphere: new Sphere(new Vector3(0, 0.8, 0), 1.6),
  });
}

/** Three's own skinning blends four bones from a texture, which is most of a figure's cost without a graphics card. */
function onOneBoneEach(bones: Bone[]): MeshLambertMaterial {
  const material = new MeshLambertMaterial({ vertexColors: true });
  const value = Array.from({ length: MOST_BONES }, (_, index) => (bones[index] ?? bones[0]).matrixWorld);
  material.onBeforeCompile = (shader) => {
    shader.uniforms.uBones = { value };
    shader.vertexShader = shader.vertexShader
      .replace("#include <skinning_pars_vertex>", `attribute float bone; uniform mat4 uBones[${MOST_BONES}];`)
      .replace("#include <skinbase_vertex>", "mat4 onBone = uBones[int(bone)];")
      .replace("#include <skinnormal_vertex>", "objectNormal = mat3(onBone) * objectNormal;")
      .replace("#include <skinning_vertex>", "transformed = (onBone * vec4(transformed, 1.0)).xyz;");
  };
  return material;
}

/** Rigid parts on bones, as a single draw call. Each part is built about its own bone's origin. */
export function rig(root: Bone, parts: Parts): Mesh {
  if (parts.length > MOST_BONES) throw new Error(`A figure may have at most ${MOST_BONES} parts.`);
  const material = onOneBoneEach(parts.map(([bone]) => bone));
  const mesh = withTwoForms(new Mesh(undefined, material), (isRough) => skinOf(parts, isRough));
  mesh.renderOrder = FIGURES_ORDER;
  // The bones are outside the scene, so their world is the figure itself.
  mesh.onBeforeRender = () => root.updateMatrixWorld();
  return mesh;
}
