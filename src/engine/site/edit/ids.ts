import type { Site } from "../site";

/** Makes ids that nothing on the site has. A sensor names its door or furniture by id alone, so all must differ. */
export function idMaker({ rooms, walls, furniture }: Site): (stem: string, wanted?: string) => string {
  const things = [...rooms, ...walls, ...walls.flatMap((wall) => wall.openings), ...furniture];
  const taken = new Set(things.map(({ id }) => id));
  return (stem, wanted) => {
    let id = wanted ?? `${stem}-1`;
    for (let number = 1; taken.has(id); number++) id = `${stem}-${number}`;
    taken.add(id);
    return id;
  };
}
