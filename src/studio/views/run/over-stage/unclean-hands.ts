import type { ResolvedScenario } from "../../../../engine/simulation/scenario/resolved";
import { doorsOf, type Soil, soilAt, soilingOf } from "../../../../engine/simulation/trace/soiling";
import type { Trace } from "../../../../engine/simulation/trace/trace";
import { footprintOf } from "../../../../engine/site/furniture";
import { cornersOf, grown } from "../../../../engine/site/geometry";
import type { Stains } from "../../stage/actors/appearance";
import { heightOf } from "../../stage/scenery/furnishings";
import type { Patch } from "../../stage/scenery/patches";

export const SOILS: Record<Soil, { colour: string; says: string }> = {
  elsewhere: { colour: "#ff6a00", says: "Not cleaned since other things" },
  patient: { colour: "#ffd400", says: "Not cleaned since the patient" },
};

const GLOW = { metres: 0.03, strength: 0.4 };
/** A bed glows below its patient, and a door up to its handle. */
const LOW_METRES = { bed: 0.7, door: 1.15 };

/** The colour of hands and of patients, and a glow round each door and piece of furniture that those hands have touched. */
export function uncleanHands(resolved: ResolvedScenario, trace: Trace): { stains: Stains; patches: Patch[] } {
  const { bodies, pieces } = soilingOf(resolved, trace);
  const things = [
    ...doorsOf(resolved.site).map((door) => ({ ...door, height: LOW_METRES.door })),
    ...resolved.site.furniture
      .filter(({ id }) => pieces.has(id))
      .map((piece) => ({
        id: piece.id,
        box: footprintOf(piece),
        height: piece.kind === "hospital-bed" ? LOW_METRES.bed : heightOf(piece.kind) + GLOW.metres,
      })),
  ];
  const patches = things.flatMap(({ id, box, height }) =>
    [...new Set(pieces.get(id)?.soil)]
      .filter((soil) => soil !== undefined)
      .map((soil) => ({
        outline: cornersOf(grown(box, GLOW.metres)),
        height,
        colour: SOILS[soil].colour,
        strengthAt: (atMs: number) => (soilAt(pieces.get(id), atMs) === soil ? GLOW.strength : 0),
      })),
  );
  function stains(id: string, atMs: number): string | undefined {
    const soil = soilAt(bodies.get(id), atMs);
    return soil && SOILS[soil].colour;
  }
  return { stains, patches };
}
