import {
  type BufferGeometry,
  DoubleSide,
  ExtrudeGeometry,
  FrontSide,
  Group,
  Mesh,
  MeshBasicMaterial,
  Shape,
  ShapeGeometry,
  Vector2,
} from "three";
import type { Point } from "../../../../engine/site/geometry";
import { PAINT } from "./palette";

/** A part of the floor, or with a `height` the space over it, and how strongly it is tinted at each time, from 0 to 1. */
export type Patch = { outline: Point[]; height?: number; colour?: string; strengthAt(atMs: number): number };

const ABOVE_RUGS = 0.035;

export class Patches {
  readonly root = new Group();
  readonly #meshes: Mesh<BufferGeometry, MeshBasicMaterial>[];

  constructor(private readonly patches: Patch[]) {
    this.#meshes = patches.map(({ outline, height, colour = PAINT.blue }) => {
      const shape = new Shape(outline.map(({ x, y }) => new Vector2(x, y)));
      const geometry = (
        height ? new ExtrudeGeometry(shape, { depth: height, bevelEnabled: false }) : new ShapeGeometry(shape)
      )
        .rotateX(Math.PI / 2)
        .translate(0, height ?? ABOVE_RUGS, 0);
      const mesh = new Mesh(
        geometry,
        new MeshBasicMaterial({
          color: colour,
          transparent: true,
          depthWrite: false,
          side: height ? FrontSide : DoubleSide,
        }),
      );
      this.root.add(mesh);
      return mesh;
    });
  }

  show(atMs: number): void {
    this.#meshes.forEach((mesh, index) => {
      mesh.material.opacity = this.patches[index].strengthAt(atMs);
      mesh.visible = mesh.material.opacity > 0;
    });
  }
}
