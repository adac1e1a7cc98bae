import { FURNITURE } from "../engine/site/furniture";

/** How near a point comes to anything solid, worked out without the router's geometry. */
export function clearance(site, { x, y }) {
  const toBox = (across, ahead) => Math.hypot(Math.max(0, across), Math.max(0, ahead));
  const furniture = site.furniture
    .filter(({ kind }) => !FURNITURE[kind].flat)
    .map(({ kind, at, facing }) => {
      const [sin, cos] = [Math.sin((facing * Math.PI) / 180), Math.cos((facing * Math.PI) / 180)];
      const [width, depth] = FURNITURE[kind].size;
      const [dx, dy] = [x - at.x, y - at.y];
      return toBox(Math.abs(dx * cos - dy * sin) - width / 2, Math.abs(dx * sin + dy * cos) - depth / 2);
    });
  const walls = site.walls.map(({ from, to, openings }) => {
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const along = ((x - from.x) * (to.x - from.x) + (y - from.y) * (to.y - from.y)) / length;
    const off = Math.abs((x - from.x) * (to.y - from.y) - (y - from.y) * (to.x - from.x)) / length;
    const ways = openings.filter(({ kind }) => kind !== "window");
    return toBox(
      off - 0.06,
      Math.max(-along, along - length, ...ways.map((way) => way.width / 2 - Math.abs(along - way.along))),
    );
  });
  return Math.min(...furniture, ...walls);
}
