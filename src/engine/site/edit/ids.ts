import type { Site } from "../site";

/** Makes ids that nothing on the site has. A sensor names its door or furniture by id alone, so all must differ. */
export function idMaker({ rooms, walls, furniture }: Site): (stem: string, wanted?: string) => string {
  const things = [...rooms, ...walls, ...walls.flatMap((wall) => wall.openings), ...furniture];
  const taken = new Set(things.map(({ id }) => id));
  const next = new Map<string, number>();
  return (stem, wanted) => {
    let number = next.get(stem) ?? 1;
    let id = wanted ?? `${stem}-${number}`;
    while (taken.has(id)) id = `${stem}-${number++}`;
    next.set(stem, number);
    taken.add(id);
    return id;
  };
}
