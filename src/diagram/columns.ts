// An orderly procedure in layers is a thin column, taller than any screen. This cuts it where few edges cross and sets the
// pieces side by side, as a newspaper does.
import { getOrInsert } from "../engine/maps";
import { sum } from "../engine/stats/summary";
import { type Box, between, boundsOf, boxAround, type Point, type Size } from "./geometry";
import { squeeze } from "./squeeze";

export type Route = { points: Point[]; label?: Point };

/** Boxes of nodes and routes of edges, by id and in one frame of reference. */
export type Diagram = { boxes: Map<string, Box>; routes: Map<string, Route> };

const MOST_COLUMNS = 5;
const MOST_CROSSING = 6;
const CUTS_TRIED = 7;
/** From a column to the first edge that goes round it, and from that to the next. */
const MARGIN = 14;
const LANE = 9;
/** The widest that an empty strip may stay, across a column and down it. */
const WIDEST = { across: 9, down: 18 };
const LABEL = { width: 36, height: 16 };

/** No column is added for the sake of a larger zoom than this. */
const LARGE_ENOUGH = 0.8;
/** What breaking it at all, each further column, each edge that has to go round and each loop that is cut must gain in zoom. */
const COST = { breaking: 0.08, column: 0.01, edge: 0.008, upward: 0.05 };

/** A piece of an edge says from what height to what height the edge runs. */
type Thing = Box & { span?: [top: number, bottom: number] };

/** A height at which to cut, and where edges cross it, from left to right. */
type Cut = { y: number; crossings: Thing[]; upward: number };

/** `across` says how far from its left side a place in it comes, once the empty strips have been narrowed. */
type Column = Size & { y: number; across: (x: number) => number; above?: Cut; below?: Cut };

const crossingOf = (a: Point, b: Point, y: number) =>
  a.y < y !== b.y < y ? between(a, b, (y - a.y) / (b.y - a.y)) : undefined;

function pieceOf({ points }: Route, at: Point, size: Size = { width: 0, height: 0 }): Thing {
  const heights = points.map(({ y }) => y);
  return { ...boxAround(at, size), span: [Math.min(...heights), Math.max(...heights)] };
}

/** An edge that has no end in a column passes under it. */
function passesBy({ span }: Thing, { above, below }: Pick<Column, "above" | "below">): boolean {
  return Boolean(span && above && below && span[0] < above.y && span[1] > below.y);
}

/** The middles of the gaps between the things that must stay whole. */
function cutsThrough(whole: Box[], routes: Route[]): Cut[] {
  const cuts: Cut[] = [];
  // A way back over half the diagram is cut wherever the columns break.
  const { height } = boundsOf(whole);
  const loops = routes
    .map(({ points }) => ({ foot: points[0].y, head: points[points.length - 1].y }))
    .filter(({ foot, head }) => foot - head < height / 2);
  let bottom: number | undefined;
  for (const box of whole.toSorted((a, b) => a.y - b.y)) {
    if (bottom !== undefined && box.y - bottom > 8) {
      const y = (box.y + bottom) / 2 + 0.01;
      const crossings = routes.flatMap((route) =>
        route.points.slice(1).flatMap((point, at) => {
          const crossing = crossingOf(route.points[at], point, y);
          return crossing ? pieceOf(route, crossing) : [];
        }),
      );
      const upward = loops.filter(({ foot, head }) => foot > y && head < y).length;
      if (crossings.length <= MOST_CROSSING)
        cuts.push({ y, crossings: crossings.sort((a, b) => a.x - b.x), upward });
    }
    bottom = Math.max(bottom ?? box.y, box.y + box.height);
  }
  return cuts;
}

function columnBetween(things: Thing[], above?: Cut, below?: Cut): Column {
  const inside = things.filter(({ y }) => (!above || y > above.y) && (!below || y < below.y));
  const ends = [above, below].flatMap((cut) => cut?.crossings ?? []);
  const own = [...inside, ...ends].filter((thing) => !passesBy(thing, { above, below }));
  const { x, y, width, height } = boundsOf(own);
  const across = squeeze(
    own.map(({ x, width }) => [x, x + width]),
    WIDEST.across,
  );
  return { y, width: across(x + width), height, across, above, below };
}

/** The edges that come into a column at its head. */
function lanesInto(column: Column): Thing[] {
  return column.above?.crossings.filter((crossing) => !passesBy(crossing, column)) ?? [];
}

const roomFor = ({ length }: Thing[]) => (length > 0 ? MARGIN + LANE * (length - 1) : 0);

function zoomOf(columns: Column[], window: Size): number {
  const width = sum(
    columns.map((column) => column.width + (column.above ? roomFor(lanesInto(column)) + MARGIN : 0)),
  );
  const height =
    Math.max(...columns.map((column) => roomFor(lanesInto(column)))) +
    Math.max(...columns.map((column) => column.height + roomFor(column.below?.crossings ?? [])));
  return Math.min(LARGE_ENOUGH, window.width / width, window.height / height);
}

/** For each number of columns, tries the few cuts nearest to those that would make them equally tall. */
function bestColumns(things: Thing[], cuts: Cut[], window: Size): Column[] {
  const whole = columnBetween(things);
  const holdsABox = (above: Cut | undefined, below: Cut) =>
    things.some(({ y, span }) => !span && y < below.y && (!above || y > above.y));
  const known = new Map<string, Column>();
  const column = (above?: Cut, below?: Cut) =>
    getOrInsert(known, `${above?.y} ${below?.y}`, () => columnBetween(things, above, below));
  const costOf = ({ below }: Column) =>
    below ? COST.column + COST.edge * below.crossings.length + COST.upward * below.upward : 0;
  let best = { columns: [whole], merit: zoomOf([whole], window) + COST.breaking };
  for (let count = 2; count <= MOST_COLUMNS && best.merit < LARGE_ENOUGH; count++) {
    const extend = (done: Column[]): void => {
      const above = done.at(-1)?.below;
      if (done.length === count - 1) {
        const columns = [...done, column(above)];
        const merit = zoomOf(columns, window) - sum(columns.map(costOf));
        if (merit > best.merit) best = { columns, merit };
        return;
      }
      const even = whole.y + (whole.height * (done.length + 1)) / count;
      const near = cuts.toSorted((a, b) => Math.abs(a.y - even) - Math.abs(b.y - even)).slice(0, CUTS_TRIED);
      for (const below of near.filter((cut) => holdsABox(above, cut)))
        extend([...done, column(above, below)]);
    };
    extend([]);
  }
  return best.columns;
}

/** With the empty strips between its layers narrowed. */
function shortened({ boxes, routes }: Diagram, frames: Box[]): { diagram: Diagram; frames: Box[] } {
  const labels = [...routes.values()].flatMap(({ label }) => (label ? boxAround(label, LABEL) : []));
  const down = squeeze(
    [...boxes.values(), ...frames, ...labels].map(({ y, height }) => [y, y + height]),
    WIDEST.down,
  );
  const raised = <Place extends Point>(place: Place): Place => ({ ...place, y: down(place.y) });
  const diagram = {
    boxes: new Map([...boxes].map(([id, box]) => [id, raised(box)])),
    routes: new Map(
      [...routes].map(([id, { points, label }]) => [
        id,
        { points: points.map(raised), label: label && raised(label) },
      ]),
    ),
  };
  return { diagram, frames: frames.map(raised) };
}

/** `unbroken` are never cut. A diagram that is not too tall for `window` comes back as it is. */
export function inColumns(layers: Diagram, unbroken: Box[], window: Size): Diagram {
  if (LARGE_ENOUGH * boundsOf([...layers.boxes.values()]).height <= window.height) return layers;
  const { diagram, frames } = shortened(layers, unbroken);
  const routes = [...diagram.routes.values()];
  const whole = [
    ...diagram.boxes.values(),
    ...frames,
    ...routes.flatMap((route) => (route.label ? pieceOf(route, route.label, LABEL) : [])),
  ];
  const bends = routes.flatMap((route) => route.points.map((point) => pieceOf(route, point)));
  const columns = bestColumns([...whole, ...bends], cutsThrough(whole, routes), window);
  if (columns.length === 1) return diagram;

  let right = 0;
  const lefts = columns.map((column) => {
    const left = right + (column.above ? roomFor(lanesInto(column)) + MARGIN : 0);
    right = left + column.width;
    return left;
  });
  const indexOf = ({ y }: Point) => columns.findIndex(({ below }) => !below || y < below.y);
  const moved = <Place extends Point>(place: Place, index = indexOf(place)): Place => ({
    ...place,
    x: Math.round(lefts[index] + columns[index].across(place.x)),
    y: Math.round(place.y - columns[index].y),
  });

  /** Down from the foot of one column, up beside a later one and into its head. The lanes nest, so that few cross. */
  function wayRound(leaving: Point, first: number, entering: Point, last: number): Point[] {
    const [foot, head] = [moved(leaving, first), moved(entering, last)];
    const passed = columns.slice(first, last);
    const inside = (passed[0].below?.crossings ?? []).filter(({ x }) => x > leaving.x + 1e-6).length;
    const floors = passed.map(
      (column, at) => column.height + (at > 0 ? roomFor(column.below?.crossings ?? []) : 0),
    );
    const low = Math.max(...floors) + MARGIN + LANE * inside;
    const lane = MARGIN + LANE * lanesInto(columns[last]).filter(({ x }) => x < entering.x - 1e-6).length;
    const side = lefts[last] - lane;
    return [
      { x: foot.x, y: low },
      { x: side, y: low },
      { x: side, y: head.y - lane },
      { x: head.x, y: head.y - lane },
    ];
  }

  function rerouted({ points, label }: Route): Route {
    const [first, last] = [indexOf(points[0]), indexOf(points[points.length - 1])];
    if (first === last)
      return { points: points.map((point) => moved(point, first)), label: label && moved(label, first) };
    if (first > last) {
      const turned = rerouted({ points: points.toReversed(), label });
      return { ...turned, points: turned.points.reverse() };
    }
    const [leaving, entering] = [columns[first].below, columns[last].above].map(
      (cut) => points.slice(1).flatMap((point, at) => crossingOf(points[at], point, cut?.y ?? 0) ?? [])[0],
    );
    const round = wayRound(leaving, first, entering, last);
    const within = (index: number) =>
      points.flatMap((point) => (indexOf(point) === index ? moved(point) : []));
    const isPassed = label && ![first, last].includes(indexOf(label));
    return {
      points: [...within(first), ...round, ...within(last)],
      label: isPassed ? between(round[0], round[1], 0.25) : label && moved(label),
    };
  }
  return {
    boxes: new Map([...diagram.boxes].map(([id, box]) => [id, moved(box)])),
    routes: new Map([...diagram.routes].map(([id, route]) => [id, rerouted(route)])),
  };
}
