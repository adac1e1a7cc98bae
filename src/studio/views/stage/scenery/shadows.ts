import { BufferGeometry, Float32BufferAttribute, Mesh, MeshBasicMaterial } from "three";
import { type Box, onBox } from "../../../../engine/site/geometry";

export type Shadow = { box: Box; blur: number; strength: number };

const CORNERS = [
  [1, 1],
  [1, -1],
  [-1, -1],
  [-1, 1],
];
const STEPS_A_CORNER = 3;

/** Soft patches on the floor. They stand in for a shadow map, which would have to be drawn in every frame. */
export function shadowMesh(shadows: Shadow[]): Mesh {
  const positions: number[] = [];
  const colours: number[] = [];
  const indexes: number[] = [];
  for (const { box, blur, strength } of shadows) {
    const first = positions.length / 3;
    const vertex = (across: number, ahead: number, alpha: number) => {
      const { x, y } = onBox(box, across, ahead);
      positions.push(x, 0.02, y);
      colours.push(0.08, 0.05, 0.03, alpha);
    };
    const [halfWidth, halfDepth] = [box.width, box.depth].map((size) => Math.max(0, size / 2 - blur / 3));
    for (const [sx, sy] of CORNERS) vertex(sx * halfWidth, sy * halfDepth, strength);
    indexes.push(first, first + 1, first + 2, first, first + 2, first + 3);
    const rim = CORNERS.length * (STEPS_A_CORNER + 1);
    for (let i = 0; i < rim; i++) {
      const corner = Math.floor(i / (STEPS_A_CORNER + 1));
      const step = i % (STEPS_A_CORNER + 1);
      const angle = ((corner + step / STEPS_A_CORNER) * Math.PI) / 2;
      const [sx, sy] = CORNERS[corner];
      vertex(sx * halfWidth + Math.sin(angle) * blur, sy * halfDepth + Math.cos(angle) * blur, 0);
      const next = first + 4 + ((i + 1) % rim);
      indexes.push(first + corner, first + 4 + i, next);
      if (step === STEPS_A_CORNER) indexes.push(first + corner, next, first + ((corner + 1) % 4));
    }
  }
  const geometry = new BufferGeometry()
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("color", new Float32BufferAttribute(colours, 4))
    .setIndex(indexes);
  return new Mesh(
    geometry,
    new MeshBasicMaterial({ vertexColors: true, transparent: true, depthWrite: false }),
  );
}
