// Changing a site, or a scenario's choice of site, so that nothing is left pointing at what has gone.
import { dequal } from "dequal";
import { produce } from "immer";
import { defaultScenario, PATIENT } from "../simulation/default-scenario";
import type { Scenario, WorldObject } from "../simulation/scenario";
import { bedsIn } from "../simulation/shift/staffing";
import { isShipped } from "../site/layouts/shipped";
import { layoutOf, layoutsOf } from "../site/sensors/layouts";
import { placementOf } from "../site/sensors/mounts";
import type { Piece, Site } from "../site/site";
import type { Project } from "./project";

/** Without the sensors whose door or furniture has gone. */
function withSoundSensors(site: Site): Site {
  return produce(site, (draft) => {
    for (const [index, { sensors }] of (site.layouts ?? []).entries()) {
      const sound = sensors.filter((sensor) => placementOf(site, sensor));
      if (draft.layouts && sound.length < sensors.length) draft.layouts[index].sensors = sound;
    }
  });
}

/** An object whose furniture has gone moves to a free piece of the same kind, or else leaves. */
function rehoused(objects: readonly WorldObject[], before: Site, site: Site): WorldObject[] {
  const kindAt = ({ furniture }: Site, at: string) => furniture.find(({ id }) => id === at)?.kind;
  const taken = new Set(objects.map(({ at }) => at));
  return objects.flatMap((object) => {
    const kind = kindAt(before, object.at);
    if (kind && kind === kindAt(site, object.at)) return object;
    const free = site.furniture.find((piece) => piece.kind === kind && !taken.has(piece.id));
    if (free) taken.add(free.id);
    return free ? { ...object, at: free.id } : [];
  });
}

/** Each goes to the nurse who has the fewest. */
function admit(scenario: Scenario, bed: Piece): void {
  const { objects, cast } = scenario;
  const [nurse] = cast
    .filter(({ figure }) => figure === "nurse")
    .sort((a, b) => a.subjects.length - b.subjects.length);
  if (!nurse || objects.some(({ at }) => at === bed.id)) return;
  const kind = objects.find(({ figure }) => figure === "patient")?.kind ?? PATIENT.id;
  if (kind === PATIENT.id && !scenario.kinds?.some(({ id }) => id === kind))
    scenario.kinds = [...(scenario.kinds ?? []), PATIENT];
  let number = 1;
  while (objects.some(({ id, name }) => id === `patient-${number}` || name === `Patient ${number}`)) number++;
  objects.push({ id: `patient-${number}`, name: `Patient ${number}`, at: bed.id, figure: "patient", kind });
  nurse.subjects.push(`patient-${number}`);
}

function mended(scenario: Scenario, before: Site, site: Site, newBeds: Piece[]): Scenario {
  const objects = rehoused(scenario.objects, before, site);
  return produce(scenario, (draft) => {
    draft.site = site.id;
    if (!dequal(objects, scenario.objects)) {
      draft.objects = objects;
      for (const member of draft.cast)
        member.subjects = member.subjects.filter((subject) => objects.some(({ id }) => id === subject));
    }
    for (const bed of newBeds) admit(draft, bed);
    if (!layoutsOf(site).some(({ id }) => id === scenario.layout)) delete draft.layout;
    for (const incident of draft.incidents ?? []) {
      const places = incident.kind === "dead-sensor" ? layoutOf(site, draft.layout).sensors : site.rooms;
      if (!places.some(({ id }) => id === incident.where)) delete incident.where;
    }
  });
}

/** Puts an edited site in place of the one with its id. A new hospital bed gets a patient. */
export function withSite(project: Project, edited: Site): Project {
  const before = project.sites.find(({ id }) => id === edited.id);
  if (!before || dequal(before, edited)) return project;
  const site = withSoundSensors(edited);
  const newBeds = bedsIn(site).filter((bed) => !before.furniture.some(({ id }) => id === bed.id));
  return {
    ...project,
    sites: project.sites.map((each) => (each === before ? site : each)),
    scenarios: project.scenarios.map((each) =>
      each.site === site.id ? mended(each, before, site, newBeds) : each,
    ),
  };
}

/** A lone visitor dresses for a shipped site: a nurse on the ward, a resident at home. */
function dressedFor(site: Site, scenario: Scenario, { models }: Project): Scenario {
  const model = models.find(({ id }) => id === scenario.cast[0].model);
  const setting = (["ward", "home", "garden", "arena"] as const).find((id) =>
    site.id.replace("house", "home").startsWith(id),
  );
  if (!model || !setting || model.routine || scenario.shift || scenario.cast.length > 1) return scenario;
  const { cast, observationName } = defaultScenario(model, setting).scenario;
  const { name, figure, metresPerSecond, base } = cast[0];
  return figure === scenario.cast[0].figure
    ? scenario
    : { ...scenario, observationName, cast: [{ ...scenario.cast[0], name, figure, metresPerSecond, base }] };
}

/** Plays a scenario on another site. The one that it leaves stays in the project, unless it is an unchanged shipped one. */
export function onSite(project: Project, scenarioId: string, site: Site): Project {
  const scenarios = project.scenarios.map((scenario) => {
    const before = project.sites.find(({ id }) => id === scenario.site);
    if (scenario.id !== scenarioId || !before) return scenario;
    // How many patients a shift has is part of its question.
    const keepsCount = scenario.shift && scenario.objects.length > 0;
    return mended(dressedFor(site, scenario, project), before, site, keepsCount ? [] : bedsIn(site));
  });
  const sites = (
    project.sites.some(({ id }) => id === site.id) ? project.sites : [...project.sites, site]
  ).filter((each) => scenarios.some((user) => user.site === each.id) || !isShipped(each));
  return { ...project, sites, scenarios };
}

export function freeSiteId({ sites }: Project, stem: string): string {
  let id = stem;
  for (let number = 2; sites.some((site) => site.id === id); number++) id = `${stem}-${number}`;
  return id;
}
