// A routine that was inferred from sensors is lived in a house with those sensors, which follows the table of them.
import { dequal } from "dequal";
import { HOME_ROOMS } from "../../log/sensing";
import type { PlacedSensor } from "../../log/sensors/placed";
import { fitted, type Housed, housed, ownPlaces, planFor, sensorIdOf } from "../../mining/logged-house";
import { LOGGED_HOME } from "../../site/layouts/logged-home";
import { isShipped } from "../../site/layouts/shipped";
import type { Sensor } from "../../site/sensor";
import { layoutsOf } from "../../site/sensors/layouts";
import type { Site } from "../../site/site";
import type { Project } from "../document/project";
import { onSite, withSite } from "./with-site";

const AS_LOGGED = { id: "logged", name: "As in the log" };

const planOf = ({ rooms, walls, furniture }: Site) => ({ rooms, walls, furniture });

const builtFor = (sensor: Housed | undefined) =>
  sensor && { kind: sensor.kind, room: sensor.room, ...(sensor.piece && { piece: sensor.piece }) };

/** A plan that the user has changed is kept, as are the settings of each sensor that the table has not moved. */
function houseFor(table: readonly PlacedSensor[], before: Site | undefined): Site {
  const all = housed(table);
  const names = before?.loggedNames ?? [];
  const earlier = names.flatMap((entry) => {
    const room = HOME_ROOMS.find((id) => id === entry.builtFor?.room);
    return room ? { room, piece: entry.builtFor?.piece } : [];
  });
  const fresh = planFor(all);
  const isHers = before && !dequal(planOf(before), planOf(planFor(earlier)));
  const site = before ? { ...before, ...(!isHers && planOf(fresh)) } : fresh;
  const isSamePlan = before && dequal(planOf(before), planOf(site));
  const layouts = before?.layouts ?? [];
  const had = layouts.find(({ id }) => id === AS_LOGGED.id)?.sensors ?? [];
  const isUnmoved = (name: string) => {
    const entry = names.find((each) => each.name === name);
    return !!entry && dequal(entry.builtFor, builtFor(all.find((each) => each.name === name)));
  };

  const sensors = all.flatMap((sensor): Sensor | Sensor[] => {
    const usual = fitted(site, sensor, all);
    if (!isUnmoved(sensor.name)) return usual ?? [];
    const kept = had.find(({ id }) => id === sensorIdOf(sensor.name));
    return kept ? (isSamePlan || !usual ? kept : { ...kept, mount: usual.mount }) : [];
  });
  const added = had.filter(({ id }) => !names.some(({ name }) => id === sensorIdOf(name)));
  const own = {
    ...AS_LOGGED,
    ...layouts.find(({ id }) => id === AS_LOGGED.id),
    sensors: [...sensors, ...added],
  };
  const order = [...all.map(({ name }) => name), ...table.map(({ name }) => name)];
  const loggedNames = [...new Set(order)].map((name) => {
    const [entry, sensor] = [
      names.find((each) => each.name === name),
      sensors.find(({ id }) => id === sensorIdOf(name)),
    ];
    const place = builtFor(all.find((each) => each.name === name));
    return entry && isUnmoved(name)
      ? entry
      : { name, ...(sensor && { sensor: sensor.id }), ...(place && { builtFor: place }) };
  });
  const others = before ? layouts.filter(({ id }) => id !== AS_LOGGED.id) : layoutsOf(fresh).slice(0, 1);
  return { ...site, layouts: [own, ...others], loggedNames };
}

/**
 * `isFirst` if the project had no inferred routine before: only then is a house added, so that one which the user has
 * deleted stays away. The baseline moves in, unless it is on a plan of her own.
 */
export function withLoggedHouse(project: Project, table: readonly PlacedSensor[], isFirst: boolean): Project {
  const before = project.sites.find(({ id }) => id === LOGGED_HOME);
  if (!before && !isFirst) return project;
  const site = houseFor(table, before);
  let housedProject = before ? withSite(project, site) : { ...project, sites: [...project.sites, site] };
  const baseline = project.scenarios.find(({ kind }) => kind === "home");
  const left = project.sites.find(({ id }) => id === baseline?.site);
  if (isFirst && baseline && left && isShipped(left))
    housedProject = onSite(housedProject, baseline.id, site);
  if (before && dequal(planOf(before), planOf(site)) && !isFirst) return housedProject;
  const places = ownPlaces(site, layoutsOf(site)[0].sensors);
  const scenarios = housedProject.scenarios.map((scenario) =>
    scenario.site === site.id && scenario.kind === "home"
      ? {
          ...scenario,
          cast: scenario.cast.map((member, index) => (index === 0 ? { ...member, places } : member)),
        }
      : scenario,
  );
  return { ...housedProject, scenarios };
}
