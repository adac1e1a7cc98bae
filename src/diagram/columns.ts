// An orderly procedure in layers is a thin column, taller than any screen. This cuts it where few edges cross and sets the
// pieces side by side, as a newspaper does.
import { type Box, between, boundsOf, boxAround, type Point, type Size } from "./geometry";

export type Route = { points: Point[]; label?: Point };

/** Boxes of nodes and routes of edges, by id and in one frame of reference. */
export type Diagram = { boxes: Map<string, Box>; routes: Map<string, Route> };

const MOST_COLUMNS = 5;
const MOST_CROSSING = 4;
/** From a column to the first edge that goes round it, and from that to the next. */
const MARGIN = 16;
const LANE = 11;
const LABEL = { width: 36, height: 16 };

/** A diagram that fits at this zoom is left in one piece. */
const LARGE_ENOUGH = 0.8;
/** What each further column, and each edge that has to go round, must gain in zoom. */
const COST = { column: 0.03, edge: 0.012 };

/** A height at which to cut, and where edges cross it, from left to right. */
type Cut = { y: number; crossings: number[] };

const crossingOf = (a: Point, b: Point, y: number) =>
  a.y < y !== b.y < y ? between(a, b, (y - a.y) / (b.y - a.y)) : undefined;

/** The middles of the gaps between the things that must stay whole. */
function cutsThrough(whole: Box[], routes: Route[]): Cut[] {
  const cuts: Cut[] = [];
  let bottom: number | undefined;
  for (const box of whole.toSorted((a, b) => a.y - b.y)) {
    if (bottom !== undefined && box.y - bottom > 8) {
      const y = (box.y + bottom) / 2 + 0.01;
      const crossings = routes.flatMap(({ points }) =>
        points.slice(1).flatMap((point, at) => crossingOf(points[at], point, y)?.x ?? []),
      );
      if (crossings.length <= MOST_CROSSING) cuts.push({ y, crossings: crossings.sort((a, b) => a - b) });
    }
    bottom = Math.max(bottom ?? box.y, box.y + box.height);
  }
  return cuts;
}

const roomFor = (cut?: Cut) => (cut ? MARGIN + LANE * (cut.crossings.length - 1) : 0);

type Column = Box & { above?: Cut; below?: Cut };

function columnBetween(things: Box[], above?: Cut, below?: Cut): Column {
  const inside = things.filter(({ y }) => (!above || y > above.y) && (!below || y < below.y));
  const ends = [above, below].flatMap(
    (cut) => cut?.crossings.map((x) => ({ x, y: cut.y, width: 0, height: 0 })) ?? [],
  );
  return { ...boundsOf([...inside, ...ends]), above, below };
}

function zoomOf(columns: Column[], window: Size): number {
  const width = columns.reduce(
    (total, { width, below }) => total + width + (below ? roomFor(below) + MARGIN : 0),
    0,
  );
  const height =
    Math.max(...columns.map(({ above }) => roomFor(above))) +
    Math.max(...columns.map(({ height, below }) => height + roomFor(below)));
  return Math.min(1, window.width / width, window.height / height);
}

/** For each number of columns, tries the few cuts nearest to those that would make them equally tall. */
function bestColumns(things: Box[], cuts: Cut[], window: Size): Column[] {
  const whole = columnBetween(things);
  const meritOf = (columns: Column[]) =>
    columns.reduce(
      (merit, { below }) => merit - (below ? COST.column + COST.edge * below.crossings.length : 0),
      zoomOf(columns, window),
    );
  let best = [whole];
  if (zoomOf(best, window) >= LARGE_ENOUGH) return best;
  for (let count = 2; count <= MOST_COLUMNS; count++) {
    const extend = (done: Column[]): void => {
      const above = done.at(-1)?.below;
      if (done.length === count - 1) {
        const columns = [...done, columnBetween(things, above)];
        if (meritOf(columns) > meritOf(best)) best = columns;
        return;
      }
      const even = whole.y + (whole.height * (done.length + 1)) / count;
      const near = cuts.toSorted((a, b) => Math.abs(a.y - even) - Math.abs(b.y - even)).slice(0, 5);
      for (const below of near.filter(({ y }) => !above || y > above.y))
        extend([...done, columnBetween(things, above, below)]);
    };
    extend([]);
  }
  return best;
}

/** `frames` are never cut. The diagram comes back as it is unless columns let it fit `window` better. */
export function inColumns(diagram: Diagram, frames: Box[], window: Size): Diagram {
  const routes = [...diagram.routes.values()];
  const whole = [
    ...diagram.boxes.values(),
    ...frames,
    ...routes.flatMap(({ label }) => (label ? boxAround(label, LABEL) : [])),
  ];
  const bends = routes.flatMap(({ points }) => points.map((point) => ({ ...point, width: 0, height: 0 })));
  const columns = bestColumns([...whole, ...bends], cutsThrough(whole, routes), window);
  if (columns.length === 1) return diagram;

  let left = 0;
  const shifts = columns.map(({ x, y, width, below }) => {
    const shift = { x: Math.round(left - x), y: Math.round(-y) };
    left += width + roomFor(below) + MARGIN;
    return shift;
  });
  const indexOf = ({ y }: Point) => columns.findIndex(({ below }) => !below || y < below.y);
  const moved = <Place extends Point>(place: Place, index = indexOf(place)): Place => ({
    ...place,
    x: place.x + shifts[index].x,
    y: place.y + shifts[index].y,
  });

  /** Down from the foot of a column, up beside it and into the head of the next. The lanes nest, so that none crosses another. */
  function wayRound(index: number, at: Point): Point[] {
    const { x, width, below } = columns[index];
    const crossings = below?.crossings ?? [];
    const toTheRight = crossings.filter((other) => other > at.x + 1e-6).length;
    const [foot, head] = [moved(at, index), moved(at, index + 1)];
    const low = foot.y + MARGIN + LANE * toTheRight;
    const high = head.y - MARGIN - LANE * (crossings.length - 1 - toTheRight);
    const side = x + width + shifts[index].x + MARGIN + LANE * toTheRight;
    return [
      { x: foot.x, y: low },
      { x: side, y: low },
      { x: side, y: high },
      { x: head.x, y: high },
    ];
  }

  function rerouted({ points, label }: Route): Route {
    const bent = points.flatMap((point, at) => {
      const before = points[at - 1] ?? point;
      const round = columns.flatMap(({ below }, index) => {
        const crossing = below && crossingOf(before, point, below.y);
        return crossing ? wayRound(index, crossing) : [];
      });
      return [...(before.y < point.y ? round : round.reverse()), moved(point)];
    });
    return { points: bent, label: label && moved(label) };
  }
  return {
    boxes: new Map([...diagram.boxes].map(([id, box]) => [id, moved(box)])),
    routes: new Map([...diagram.routes].map(([id, route]) => [id, rerouted(route)])),
  };
}
