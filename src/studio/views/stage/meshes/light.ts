import { BufferAttribute, type BufferGeometry, Color, Vector3 } from "three";

export const SKY = { above: "#ffffff", below: "#f0e6da", intensity: 2.05 };
export const SUN = { colour: "#fff8ee", intensity: 1.35, from: new Vector3(2.2, 5, 4.5).normalize() };

/**
 * Paints the stage's light into the colours of something that never turns, so that it can be drawn unlit.
 * It comes out as three's Lambert material would draw it, at a fraction of the cost without a graphics card.
 */
export function withLightPainted(geometry: BufferGeometry): BufferGeometry {
  const { normal, color } = geometry.attributes;
  const [above, below, sun] = [SKY.above, SKY.below, SUN.colour].map((colour) => new Color(colour));
  const [light, paint, outwards] = [new Color(), new Color(), new Vector3()];
  const lit = new Float32Array(color.count * 3);
  for (let i = 0; i < color.count; i++) {
    outwards.fromBufferAttribute(normal, i);
    light.lerpColors(below, above, (outwards.y + 1) / 2).multiplyScalar(SKY.intensity);
    light.add(paint.copy(sun).multiplyScalar(SUN.intensity * Math.max(0, outwards.dot(SUN.from))));
    paint
      .fromBufferAttribute(color, i)
      .multiply(light)
      .multiplyScalar(1 / Math.PI)
      .toArray(lit, i * 3);
  }
  return geometry.setAttribute("color", new BufferAttribute(lit, 3)).deleteAttribute("normal");
}
