import { Group } from "three";
import { FURNITURE, footprintOf } from "../../../../engine/site/furniture";
import { solidPartsOf } from "../../../../engine/site/obstacles";
import type { Site } from "../../../../engine/site/site";
import type { Building } from "../meshes/use-built";
import { Doors } from "./doors";
import { floors } from "./floors";
import { furnishings } from "./furnishings";
import { shadowMesh } from "./shadows";
import { Walls } from "./walls";

/** `root` holds the doors and all that is `fixed`. */
export type Scenery = { root: Group; fixed: Group; walls: Walls; doors: Doors };

export function* buildScenery(site: Site): Building<Scenery> {
  const walls = yield* Walls.build(site);
  yield;
  const doors = new Doors(site);
  const shadows = shadowMesh([
    ...site.furniture
      .filter((piece) => !FURNITURE[piece.kind].flat)
      .map((piece) => ({ box: footprintOf(piece), blur: 0.22, strength: 0.26 })),
    ...site.walls.flatMap(solidPartsOf).map((box) => ({ box, blur: 0.2, strength: 0.2 })),
  ]);
  yield;
  const ground = floors(site);
  yield;
  const furniture = yield* furnishings(site);
  const fixed = new Group().add(...ground, ...furniture, walls.mesh, walls.glass, shadows);
  return { root: new Group().add(fixed, doors.mesh), fixed, walls, doors };
}
