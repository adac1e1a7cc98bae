// What is on her hands at each moment of a visit, and what she has passed it to. It follows the protocol's own rule.
import { getOrInsert, memoised } from "../../maps";
import { touchesPatient, uncleanTouches } from "../../protocol/hands";
import { distance } from "../../site/geometry";
import { boxOfOpening } from "../../site/obstacles";
import type { Site } from "../../site/site";
import type { Spot } from "../../site/spots";
import type { ResolvedScenario } from "../scenario/resolved";
import { subjectsOf, whereabouts } from "./moment";
import { rowAt } from "./table";
import type { Trace } from "./trace";
import { sequenceOf, visitsOf } from "./visits";

/** Hands that have touched only this patient since they were cleaned, or anything else. */
export type Soil = "patient" | "elsewhere";

/** In order of time. No `soil` is clean. */
type Spells = { fromMs: number[]; soil: (Soil | undefined)[] };

/** By the id of one of the cast, a patient, a piece of furniture or a door. */
export type Soiling = Record<"bodies" | "pieces", Map<string, Spells>>;

type Change = { of: keyof Soiling; id: string; atMs: number; soil?: Soil };

export const doorsOf = memoised(({ walls }: Site) =>
  walls.flatMap((wall) =>
    wall.openings.flatMap((opening) =>
      opening.kind === "door" ? { id: opening.id, box: boxOfOpening(wall, opening) } : [],
    ),
  ),
);

const REACH_METRES = 1.2;

function doorAt(site: Site, { at }: Spot): string | undefined {
  return doorsOf(site).find(({ box }) => distance(at, box.centre) < REACH_METRES)?.id;
}

function changesBy(resolved: ResolvedScenario, trace: Trace, member: number): Change[] {
  const { scenario, site, models, conduct } = resolved;
  const hands = conduct?.[member].protocol.hands;
  const { id, steps } = trace.agents[member];
  const body = trace.bodies.find((each) => each.id === id);
  if (!hands || !body) return [];
  const subjectAt = subjectsOf(trace, member);
  return visitsOf(scenario, trace, member).flatMap((visit) => {
    const { rows, tasks } = sequenceOf(trace, visit);
    const unclean = new Set(uncleanTouches(hands, tasks));
    let soil: Soil | undefined = "elsewhere";
    const changes: Change[] = [{ of: "bodies", id, atMs: visit.startMs, soil }];
    for (const [step, task] of tasks.entries()) {
      const [atMs, endMs] = [steps.actMs[rows[step]], steps.endMs[rows[step]]];
      if (atMs > trace.endMs) break;
      const patient = unclean.has(step) && scenario.objects[subjectAt(atMs)];
      if (patient) changes.push({ of: "bodies", id: patient.id, atMs, soil });
      if (hands.rub[task] || hands.soap[task]) soil = undefined;
      else if (touchesPatient(hands, task)) soil ??= "patient";
      else if (hands.surroundings[task] || hands.other[task]) {
        const { spot } = whereabouts(trace, body, atMs);
        const piece = spot.place === "doorway" ? doorAt(site, spot) : spot.piece;
        // What she carries is touched wherever she happens to stand.
        const { place, kit } = models[member].tasks[task].staging;
        const isCarried = place === "here" || (place === "bedside" && (kit?.left ?? kit?.right));
        if (soil && piece && !isCarried) changes.push({ of: "pieces", id: piece, atMs, soil });
        soil = "elsewhere";
      }
      changes.push({ of: "bodies", id, atMs: endMs, soil });
    }
    const touched = new Map(changes.map((change) => [`${change.of} ${change.id}`, change]));
    return [
      ...changes,
      ...[...touched.values()].map((each) => ({ ...each, atMs: visit.endMs, soil: undefined })),
    ];
  });
}

const known = memoised((_: Trace): { soiling?: Soiling } => ({}));

/** Every mark lasts until the end of its visit. */
export function soilingOf(resolved: ResolvedScenario, trace: Trace): Soiling {
  const kept = known(trace);
  if (kept.soiling) return kept.soiling;
  const soiling: Soiling = { bodies: new Map(), pieces: new Map() };
  const changes = trace.agents.flatMap((_, member) => changesBy(resolved, trace, member));
  for (const { of, id, atMs, soil } of changes
    .filter(({ atMs }) => atMs <= trace.endMs)
    .sort((a, b) => a.atMs - b.atMs)) {
    const spells = getOrInsert(soiling[of], id, (): Spells => ({ fromMs: [], soil: [] }));
    spells.fromMs.push(atMs);
    spells.soil.push(soil);
  }
  kept.soiling = soiling;
  return soiling;
}

export function soilAt(spells: Spells | undefined, atMs: number): Soil | undefined {
  return spells?.soil[rowAt(spells.fromMs, atMs)];
}
