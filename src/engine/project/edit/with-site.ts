// Changing a site, or a scenario's choice of site. An incident whose room or sensor has gone is a listed problem.
import { dequal } from "dequal";
import { produce } from "immer";
import { dressedAs } from "../../simulation/default-scenario";
import { allPatients, type Scenario, type WorldObject } from "../../simulation/scenario/scenario";
import { bedsIn, Roster } from "../../simulation/scenario/staffing";
import { isShipped } from "../../site/layouts/shipped";
import { layoutsOf } from "../../site/sensors/layouts";
import { placementOf } from "../../site/sensors/mounts";
import type { Piece, Site } from "../../site/site";
import type { Project } from "../document/project";

/** Without the sensors whose door or furniture has gone. */
function withSoundSensors(site: Site): Site {
  return produce(site, (draft) => {
    for (const [index, { sensors }] of (site.layouts ?? []).entries()) {
      const sound = sensors.filter((sensor) => placementOf(site, sensor));
      if (draft.layouts && sound.length < sensors.length) draft.layouts[index].sensors = sound;
    }
  });
}

/**
 * An object whose furniture has gone moves to a free piece of the same kind, or else is absent until there is one.
 * Someone whose own furniture has gone uses any. Those of `newBeds` that are then still empty get a patient.
 */
export function rehoused<Of extends Scenario>(
  scenario: Of,
  before: Site,
  site: Site,
  newBeds: Piece[] = [],
): Of {
  const kindAt = ({ furniture }: Site, at: string) => furniture.find(({ id }) => id === at)?.kind;
  return Roster.change(scenario, (roster, draft) => {
    draft.site = site.id;
    const isHoused = ({ at }: { at: string }) => kindAt(site, at) && kindAt(site, at) === kindAt(before, at);
    for (const member of draft.cast) {
      const kept = member.places?.filter(({ piece }) => isHoused({ at: piece }));
      if (kept?.length !== member.places?.length) member.places = kept;
    }
    const taken = new Set(scenario.objects.filter(isHoused).map(({ at }) => at));
    function take({ at, figure }: WorldObject, kind: string | undefined): string | undefined {
      const pieces = site.furniture.filter((piece) => piece.kind === kind);
      const free = pieces.filter(({ id }) => !taken.has(id));
      const piece = (figure === "patient" ? free : pieces).find(({ id }) => id === at) ?? free.at(0);
      if (piece) taken.add(piece.id);
      return piece?.id;
    }
    const leaving = scenario.objects.flatMap((object, index) => {
      if (isHoused(object)) return [];
      const needs = kindAt(before, object.at);
      draft.objects[index].at = take(object, needs) ?? "";
      return draft.objects[index].at ? [] : { object, needs };
    });
    roster.sendAway(leaving);
    for (const absent of scenario.absent ?? []) {
      const at = take(absent.object, absent.needs);
      if (at) roster.bringBack(absent, at);
    }
    for (const bed of newBeds) if (!taken.has(bed.id)) roster.admit(bed);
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
      each.site === site.id ? rehoused(each, before, site, newBeds) : each,
    ),
  };
}

/** A lone visitor dresses for a shipped site: a nurse on the ward, a resident at home. */
function dressedFor(site: Site, scenario: Scenario): Scenario {
  const setting = (["ward", "home", "garden", "arena"] as const).find((id) =>
    site.id.replace("house", "home").startsWith(id),
  );
  return setting && scenario.kind === "visits" && scenario.cast.length === 1
    ? dressedAs(setting, scenario)
    : scenario;
}

/** Plays a scenario on another site with the people that it has. */
export function onPlan(project: Project, scenario: Scenario, site: Site, newBeds: Piece[] = []): Project {
  const before = project.sites.find(({ id }) => id === scenario.site) ?? site;
  const moved = produce(rehoused(scenario, before, site, newBeds), (draft) => {
    if (!layoutsOf(site).some(({ id }) => id === draft.layout)) delete draft.layout;
  });
  return {
    ...project,
    sites: project.sites.some(({ id }) => id === site.id) ? project.sites : [...project.sites, site],
    scenarios: project.scenarios.map((each) => (each.id === scenario.id ? moved : each)),
  };
}

/**
 * Plays a scenario on another site. The baseline takes along those that shared its site, since they are compared with it,
 * unless a scenario is already there. A site that is left stays in the project, unless it is an unchanged shipped one.
 */
export function onSite(project: Project, scenarioId: string, site: Site): Project {
  const { scenarios } = project;
  const leads = scenarios.at(0)?.id === scenarioId && !scenarios.some((each) => each.site === site.id);
  const moving = scenarios.filter((each) =>
    leads ? each.site === scenarios[0].site : each.id === scenarioId,
  );
  const moved = moving.reduce((now, scenario) => {
    // How many patients a shift has is part of its question.
    const keepsCount = scenario.kind === "shift" && allPatients(scenario).length > 0;
    return onPlan(now, dressedFor(site, scenario), site, keepsCount ? [] : bedsIn(site));
  }, project);
  const isKept = (each: Site) => moved.scenarios.some((user) => user.site === each.id) || !isShipped(each);
  return { ...moved, sites: moved.sites.filter(isKept) };
}

export function freeSiteId({ sites }: Project, stem: string): string {
  let id = stem;
  for (let number = 2; sites.some((site) => site.id === id); number++) id = `${stem}-${number}`;
  return id;
}
