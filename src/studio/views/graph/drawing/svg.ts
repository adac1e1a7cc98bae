// A picture's boxes and arrows as SVG elements, for a sheet.
import { type Box, boxAround, centreOf, grown } from "../../../../diagram/geometry";
import { badge, CHANGE_MARKS, type ChangeMark } from "../../figures/change-marks";
import type { Art, KeyEntry } from "../../figures/sheet";
import { element, INK, tint } from "../../figures/svg-element";
import { labelSize } from "./layout";
import { type Picture, type PlacedEdge, type PlacedNode, pictureBounds } from "./picture";
import { edgeDashes, edgeShape, edgeWidth, hexagon } from "./shapes";
import { LINE_HEIGHT, SMALL_LINE_HEIGHT } from "./text-lines";

/** By the id of a box or an arrow. */
export type ChangeMarks = ReadonlyMap<string, ChangeMark>;

/** "87% → 95%" takes two lines, since the layout left room for it only in small type. */
function labelElements({ label, route }: PlacedEdge, type: number, change?: ChangeMark): Element[] {
  const at = route.label;
  if (!label || !at) return [];
  const { ink, sign } = change ? CHANGE_MARKS[change] : { ink: INK.soft, sign: "" };
  // A plus or a minus after a share would read as "or more" and "or less".
  const word = change === "added" ? "new" : change === "removed" ? "was" : undefined;
  const lines = word ? [word, label] : (label + sign).replace("→ ", "→\n").split("\n");
  const box = boxAround(at, { width: labelSize(lines[0]).width, height: type * lines.length });
  return [
    element("rect", { ...box, rx: 7, fill: "white" }),
    ...lines.map((line, row) =>
      element("text", { x: at.x, y: box.y + type * (row + 0.85), "font-size": type, fill: ink }, line),
    ),
  ];
}

function edgeElement(edge: PlacedEdge, change?: ChangeMark): Element {
  const changed = change && CHANGE_MARKS[change];
  const width = edgeWidth(edge);
  const { line, head } = edgeShape(edge.route.points, width);
  const colour =
    changed?.ink ??
    edge.ink ??
    (edge.isMain ? INK.accent : tint(INK.edge, 0.3 + 0.62 * Math.sqrt(edge.strength)));
  return element(
    "g",
    change ? { class: change } : {},
    element("path", {
      d: line,
      fill: "none",
      stroke: colour,
      "stroke-width": width,
      "stroke-dasharray": change === "removed" ? "2 4" : (edgeDashes(edge) ?? "none"),
    }),
    element("path", { d: head, fill: colour }),
  );
}

const NAME_TYPE = 14;
/** The most that the padding of a box allows. */
const LARGE_TYPE = 15;
const SMALL = { "font-size": 12, "font-weight": 450 };

/** A closed section, or the heading of an open one. */
function sectionElement({
  kind,
  x,
  y,
  width,
  height,
  lines,
  details = [],
  remark,
  strength,
}: PlacedNode): Element {
  const card = { width, height, rx: 8, fill: "white", stroke: INK.accent };
  const isOpen = kind === "heading";
  const first = isOpen ? 18 : 21;
  const small = (row: number) => ({
    ...SMALL,
    x: 11,
    y: first + LINE_HEIGHT * (lines.length - 1) + SMALL_LINE_HEIGHT * (row + 1),
  });
  const beside = { ...SMALL, x: width - 11, y: first, "text-anchor": "end" };
  return element(
    "g",
    { transform: `translate(${x} ${y})`, class: kind, "text-anchor": "start" },
    ...(isOpen ? [] : [element("rect", { ...card, x: 3, y: 3, stroke: tint(INK.accent, 0.55) })]),
    element("rect", { ...card, fill: tint(INK.accent, 0.14 * strength) }),
    ...lines.map((line, row) =>
      element("text", { x: 11, y: first + LINE_HEIGHT * row, fill: INK.text }, line),
    ),
    ...details.map((line, row) => element("text", { ...small(row), fill: INK.soft }, line)),
    ...(remark
      ? [element("text", { ...(isOpen ? beside : small(details.length)), fill: INK.accent }, remark)]
      : []),
  );
}

function nodeElement(node: PlacedNode): Element {
  const { kind, width, height, lines, mark, remark } = node;
  if (kind === "section" || kind === "heading") return sectionElement(node);
  const box = { width, height };
  const shapes = {
    start: () => [element("rect", { ...box, rx: height / 2, fill: INK.accent })],
    end: () => [element("rect", { ...box, rx: 3, fill: INK.text })],
    decision: () => [
      element("polygon", { points: hexagon(node), fill: INK.decisionSoft, stroke: INK.decision }),
    ],
    task: () => [
      element("rect", {
        ...box,
        rx: 8,
        fill: tint(node.ink ?? INK.accent, 0.32 * node.strength),
        stroke: INK.line,
      }),
      element("path", {
        d: `M6 1A7 7 0 0 0 .5 8V${height - 8}A7 7 0 0 0 6 ${height - 1}Z`,
        fill: node.colour ?? node.ink ?? INK.accent,
      }),
    ],
  };
  const fill = kind === "decision" ? INK.decision : kind === "start" || kind === "end" ? "white" : INK.text;
  const middle = centreOf({
    x: node.colour ? 2.5 : 0,
    y: 5,
    width: mark ? width - 18 : width,
    height: remark ? height - SMALL_LINE_HEIGHT : height,
  });
  return element(
    "g",
    { transform: `translate(${node.x} ${node.y})`, class: kind },
    ...shapes[kind === "loop" ? "task" : kind](),
    ...lines.map((line, index) =>
      element(
        "text",
        { x: middle.x, y: middle.y + (index - (lines.length - 1) / 2) * LINE_HEIGHT, fill },
        line,
      ),
    ),
    ...(remark
      ? [
          element(
            "text",
            { ...SMALL, x: middle.x, y: height - 10, fill: node.ink ? INK.text : INK.accent },
            remark,
          ),
        ]
      : []),
    ...(mark
      ? [element("text", { x: width - 17, y: middle.y, fill: INK.accent }, mark === "repeats" ? "↻" : "≡")]
      : []),
  );
}

type Frame = Picture["groups"][number];

function frameElement({ x, y, width, height, heading }: Frame): Element {
  const look = heading ? { rx: 8 } : { rx: 14, "stroke-dasharray": "3 3" };
  return element("rect", { x, y, width, height, fill: tint(INK.accent, 0.08), stroke: INK.accent, ...look });
}

function loopTab({ x, y, label, heading }: Frame): Element[] {
  if (heading) return [];
  const tab = { x: x - 8, y: y - 10, width: 10 + 8.5 * label.length, height: 20, rx: 10 };
  return [
    element("rect", { ...tab, fill: tint(INK.accent, 0.12), stroke: INK.accent }),
    element("text", { x: centreOf(tab).x, y: y + 5, fill: INK.accent }, label),
  ];
}

/** It is drawn over the box. */
function outlineOf(node: PlacedNode, change: ChangeMark): Element[] {
  const { x, y, width, height, kind } = node;
  const { ink } = CHANGE_MARKS[change];
  const look = {
    fill: ink,
    "fill-opacity": change === "edited" ? 0 : 0.12,
    stroke: ink,
    "stroke-width": 2,
    "stroke-dasharray": change === "removed" ? "6 4" : "none",
  };
  return [
    kind === "decision"
      ? element("polygon", { ...look, points: hexagon(node), transform: `translate(${x} ${y})` })
      : element("rect", { ...look, x, y, width, height, rx: kind === "start" ? height / 2 : 8 }),
    badge(change, x + width - (kind === "decision" ? 10 : 2), y + 1),
  ];
}

/** All its words are set large, so that the picture can be printed smaller, unless it has small type anyway. */
export function extentOf(picture: Picture): { bounds: Box; type: number } {
  const hasSmall = picture.nodes.some(({ details, remark }) => details?.length || remark);
  return { bounds: grown(pictureBounds(picture), 9), type: hasSmall ? SMALL["font-size"] : LARGE_TYPE };
}

export function artOf(picture: Picture, key: KeyEntry[], marks: ChangeMarks = new Map()): Art {
  const { bounds, type } = extentOf(picture);
  const graph = element(
    "g",
    { "font-size": Math.max(NAME_TYPE, type), "font-weight": 560, "text-anchor": "middle" },
    ...picture.groups.map(frameElement),
    ...picture.edges.map((edge) => edgeElement(edge, marks.get(edge.id))),
    ...picture.edges.flatMap((edge) => labelElements(edge, type, marks.get(edge.id))),
    ...picture.groups.flatMap(loopTab),
    ...picture.nodes.flatMap((node) => {
      const change = marks.get(node.id);
      return [nodeElement(node), ...(change ? outlineOf(node, change) : [])];
    }),
  );
  return { elements: [graph], bounds, type, key };
}
