import { type Frame, LOCATION, type Value } from "./frames";

/** What the kernel needs to know of a domain's geometry. */
export type Space = {
  /** How far off the object is, or undefined if it is hidden or does not lie in that direction. */
  sightDistance(viewer: Frame, object: Frame, direction?: Value): number | undefined;
  hears(listener: Frame, source: Frame): boolean;
  /** The objects that a scan need consider. Without this, it considers every object in the world. */
  near?(viewer: Frame): Iterable<Frame>;
};

/** Each location is a closed room: its contents are in sight of each other, and noises carry everywhere. */
export const CLOSED_ROOMS: Space = {
  sightDistance: (viewer, object) => (viewer.get(LOCATION) === object.get(LOCATION) ? 0 : undefined),
  hears: () => true,
};
