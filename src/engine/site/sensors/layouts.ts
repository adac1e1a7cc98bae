// A site's sensor layouts, and the edits to them. Until one is edited, a home has the usual two.
import { memoised } from "../../maps";
import { unusedName } from "../../text";
import type { FurnitureKind } from "../furniture";
import { feelsPets, type Layout, SENSOR_LIMITS, type Sensor } from "../sensor";
import type { Site } from "../site";
import { placementOf, possibleSensors } from "./mounts";

const WORTH_WATCHING: FurnitureKind[] = [
  "bed",
  "sofa",
  "armchair",
  "fridge",
  "medicine-cupboard",
  "toilet",
  "cooker",
];

const usualLayoutsOf = memoised((site: Site): Layout[] => {
  const isHome = site.rooms.some(({ kind }) => kind === "bedroom" || kind === "living-room");
  const possible = isHome ? possibleSensors(site) : [];
  const isBasic = (sensor: Sensor) =>
    sensor.kind === "presence" || (sensor.kind === "contact" && placementOf(site, sensor)?.doorway?.leadsOut);
  const isUsual = (sensor: Sensor) =>
    isBasic(sensor) || WORTH_WATCHING.some((kind) => kind === placementOf(site, sensor)?.piece?.kind);
  const fitted = (isWanted: (sensor: Sensor) => unknown) =>
    possible.filter(isWanted).slice(0, SENSOR_LIMITS.sensors);
  return [
    { id: "full", name: "Full set", sensors: fitted(isUsual) },
    // As in the paper cited in `model/routine.ts`.
    { id: "basic", name: "Presence and front door", sensors: fitted(isBasic) },
  ];
});

export function layoutsOf(site: Site): Layout[] {
  return site.layouts ?? usualLayoutsOf(site);
}

/** The layout with this id, or else the first. */
export function layoutOf(site: Site, id: string | undefined): Layout {
  const layouts = layoutsOf(site);
  return layouts.find((layout) => layout.id === id) ?? layouts[0];
}

/** An id and a name that none of the others has. */
function distinctFrom(others: readonly { id: string; name: string }[], id: string, name: string) {
  const [ids, names] = [others.map((each) => each.id), others.map((each) => each.name)];
  return { id: unusedName(id, ids), name: unusedName(name, names) };
}

function withLayout(site: Site, id: string, edit: (layout: Layout) => Layout): Site {
  return { ...site, layouts: layoutsOf(site).map((layout) => (layout.id === id ? edit(layout) : layout)) };
}

/** The new layout comes last. */
export function addLayout(site: Site, name: string, sensors: Sensor[]): Site {
  const layouts = layoutsOf(site);
  return { ...site, layouts: [...layouts, { ...distinctFrom(layouts, "layout", name), sensors }] };
}

export function renameLayout(site: Site, id: string, name: string): Site {
  const others = layoutsOf(site).flatMap((each) => (each.id === id ? [] : each.name));
  return withLayout(site, id, (layout) => ({
    ...layout,
    name: unusedName(name.trim() || layout.name, others),
  }));
}

/** The last one stays. */
export function removeLayout(site: Site, id: string): Site {
  const layouts = layoutsOf(site).filter((layout) => layout.id !== id);
  return layouts.length > 0 ? { ...site, layouts } : site;
}

/** The new sensor comes last, under another id and name if its own are taken. */
export function addSensor(site: Site, layoutId: string, sensor: Sensor): Site {
  return withLayout(site, layoutId, (layout) => {
    const { sensors } = layout;
    if (sensors.length >= SENSOR_LIMITS.sensors) return layout;
    const added = { ...sensor, ...distinctFrom(sensors, sensor.id, sensor.name) };
    return { ...layout, sensors: [...sensors, added] };
  });
}

/** Names stay distinct, because exports know a sensor by its name. */
export function changeSensor(
  site: Site,
  layoutId: string,
  id: string,
  change: Partial<Omit<Sensor, "id">>,
): Site {
  return withLayout(site, layoutId, (layout) => {
    const others = layout.sensors.flatMap((each) => (each.id === id ? [] : each.name));
    const changed = (sensor: Sensor) => ({
      ...sensor,
      ...change,
      name: unusedName(change.name?.trim() || sensor.name, others),
    });
    return { ...layout, sensors: layout.sensors.map((each) => (each.id === id ? changed(each) : each)) };
  });
}

/** Of every sensor in the layout that a pet could set off. */
export function setPetImmunity(site: Site, layoutId: string, isImmune: boolean): Site {
  return withLayout(site, layoutId, (layout) => ({
    ...layout,
    sensors: layout.sensors.map((each) =>
      feelsPets(each.kind) ? { ...each, isPetImmune: isImmune || undefined } : each,
    ),
  }));
}

export function removeSensor(site: Site, layoutId: string, id: string): Site {
  return withLayout(site, layoutId, (layout) => ({
    ...layout,
    sensors: layout.sensors.filter((each) => each.id !== id),
  }));
}
