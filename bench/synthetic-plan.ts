// A Sweet Home 3D file of square rooms in rows, with a door in every wall.
import { strToU8, zipSync } from "fflate";

const SIDE_CM = 400;

/** Each room has one of these sets, in turn. */
const FURNITURE = [
  [
    ["Bed", 140, 200],
    ["Wardrobe", 100, 60],
  ],
  [
    ["Sofa", 140, 85],
    ["Armchair", 70, 70],
  ],
  [
    ["Fridge", 65, 65],
    ["Cooker", 60, 60],
  ],
  [
    ["Toilet", 40, 65],
    ["Washbasin", 60, 45],
  ],
  [
    ["Table", 120, 80],
    ["Chair", 45, 45],
  ],
] as const;

/** It has walls alone, from which the rooms must be found, and the furniture if that is wanted. */
export function planFile(columns: number, rows: number, isFurnished: boolean): Uint8Array {
  const parts: string[] = [];
  function wall(x: number, y: number, dx: number, dy: number): void {
    parts.push(
      `<wall xStart='${x}' yStart='${y}' xEnd='${x + dx}' yEnd='${y + dy}' thickness='12'/>`,
      `<doorOrWindow name='Door' x='${x + 0.7 * dx}' y='${y + 0.7 * dy}' angle='${dx ? 0 : Math.PI / 2}' width='90' depth='15' height='208'/>`,
    );
  }
  for (let column = 0; column <= columns; column++) {
    for (let row = 0; row <= rows; row++) {
      const [x, y] = [column * SIDE_CM, row * SIDE_CM];
      if (column < columns) wall(x, y, SIDE_CM, 0);
      if (row < rows) wall(x, y, 0, SIDE_CM);
      if (!isFurnished || column === columns || row === rows) continue;
      FURNITURE[(column + row) % FURNITURE.length].forEach(([name, width, depth], index) => {
        const at = `x='${x + 90}' y='${index === 0 ? y + depth / 2 : y + SIDE_CM - depth / 2}' angle='${index * Math.PI}'`;
        parts.push(`<pieceOfFurniture name='${name}' ${at} width='${width}' depth='${depth}'/>`);
      });
    }
  }
  return zipSync({ "Home.xml": strToU8(`<home>${parts.join("")}</home>`) });
}
