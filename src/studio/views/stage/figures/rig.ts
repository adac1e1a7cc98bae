import {
  type Bone,
  BufferAttribute,
  type BufferGeometry,
  Mesh,
  MeshLambertMaterial,
  type Object3D,
  Sphere,
  Vector3,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { getOrInsert } from "../../../../engine/maps";
import { disposeForms, type Forms, formsOf, showForms } from "../meshes/detail";
import { MeshBuilder } from "../meshes/mesh-builder";
import { FIGURES_ORDER } from "../scenery/floor-overlay";

/** It is built about its bone's origin. */
export type Part = [Bone, (builder: MeshBuilder) => void];

/** Every figure has room for this many bones, so that all share one shader. */
const MOST_BONES = 32;
const MOST_SHAPES_KEPT = 24;

function skinOf(bones: Object3D[], parts: Part[], isRough: boolean): BufferGeometry {
  const geometries = parts.map(([bone, build]) => {
    const builder = new MeshBuilder(isRough);
    build(builder);
    const geometry = builder.geometry();
    const indexes = new Float32Array(geometry.attributes.position.count).fill(bones.indexOf(bone));
    return geometry.setAttribute("bone", new BufferAttribute(indexes, 1));
  });
  return Object.assign(mergeGeometries(geometries), {
    boundingSphere: new Sphere(new Vector3(0, 0.8, 0), 1.6),
  });
}

/** Three's own skinning blends four bones from a texture, which is most of a figure's cost without a graphics card. */
function onOneBoneEach(bones: Object3D[]): MeshLambertMaterial {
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

/** Rigid parts on bones, as a single draw call. What is not on show has no triangles in it. */
export class Rig {
  readonly mesh: Mesh;
  readonly #bones: Object3D[] = [];
  readonly #shapes = new Map<string, Forms>();
  #key: string | undefined;

  constructor(root: Bone) {
    root.traverse((bone) => this.#bones.push(bone));
    if (this.#bones.length > MOST_BONES) throw new Error(`A figure may have at most ${MOST_BONES} bones.`);
    this.mesh = new Mesh(undefined, onOneBoneEach(this.#bones));
    this.mesh.renderOrder = FIGURES_ORDER;
    // The bones are outside the scene, so their world is the figure itself.
    this.mesh.onBeforeRender = () => root.updateMatrixWorld();
  }

  /** The same `key` must mean the same parts. */
  shape(key: string, parts: () => Part[]): this {
    if (key === this.#key) return this;
    this.#key = key;
    disposeForms(this.mesh);
    if (this.#shapes.size > MOST_SHAPES_KEPT) this.#shapes.clear();
    const build = (isRough: boolean) => skinOf(this.#bones, parts(), isRough);
    showForms(
      this.mesh,
      getOrInsert(this.#shapes, key, () => formsOf(build)),
    );
    return this;
  }
}
