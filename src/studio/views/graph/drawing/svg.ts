// A picture as a file that stands alone: always light, with its font inside it.
import font from "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline";
import { boundsOf, boxAround, centreOf, grown } from "../../../../diagram/geometry";
import { labelSize } from "./layout";
import { type Picture, type PlacedEdge, type PlacedNode, pictureBounds } from "./picture";
import { edgeDashes, edgeShape, edgeWidth, hexagon } from "./shapes";
import { LINE_HEIGHT, SMALL_LINE_HEIGHT, smallWidth } from "./text-lines";

const INK = {
  text: "#1e2428",
  soft: "#565f66",
  line: "#a6a39a",
  edge: "#36434b",
  accent: "#0b6b68",
  decision: "#8a5200",
  decisionSoft: "#fdf1d8",
};

/** The longest side that every browser's canvas can hold. */
const LONGEST_PNG = 8000;

/** Built as elements, never as markup, so that a name can only ever be text. */
function element(name: string, attributes: object, ...children: (Element | string)[]): Element {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  // XML has no way to write control characters.
  made.append(
    ...children.map((child) =>
      typeof child === "string" ? child.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ") : child,
    ),
  );
  return made;
}

/** A colour thinned with white. */
function tint(colour: string, share: number): string {
  const parts = [1, 3, 5].map((at) =>
    Math.round(255 - share * (255 - Number.parseInt(colour.slice(at, at + 2), 16))),
  );
  return `rgb(${parts.join(",")})`;
}

function edgeElement(edge: PlacedEdge): Element {
  const width = edgeWidth(edge);
  const { line, head } = edgeShape(edge.route.points, width);
  const colour =
    edge.ink ?? (edge.isMain ? INK.accent : tint(INK.edge, 0.3 + 0.62 * Math.sqrt(edge.strength)));
  const at = edge.route.label;
  const label =
    edge.label && at
      ? [
          element("rect", { ...boxAround(at, labelSize(edge.label)), rx: 7, fill: "white" }),
          element("text", { x: at.x, y: at.y + 4, "font-size": 12, fill: INK.soft }, edge.label),
        ]
      : [];
  return element(
    "g",
    {},
    element("path", {
      d: line,
      fill: "none",
      stroke: colour,
      "stroke-width": width,
      "stroke-dasharray": edgeDashes(edge) ?? "none",
    }),
    element("path", { d: head, fill: colour }),
    ...label,
  );
}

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

function frameElements({ x, y, width, height, label, heading }: Picture["groups"][number]): Element[] {
  const frame = { x, y, width, height, fill: tint(INK.accent, 0.08), stroke: INK.accent };
  if (heading) return [element("rect", { ...frame, rx: 8 })];
  const tab = { x: x - 14, y: y - 9, width: 12 + 6 * label.length, height: 18, rx: 9 };
  return [
    element("rect", { ...frame, rx: 14, "stroke-dasharray": "3 3" }),
    element("rect", { ...tab, fill: tint(INK.accent, 0.12), stroke: INK.accent }),
    element("text", { x: x - 8 + 3 * label.length, y: y + 4, "font-size": 11, fill: INK.accent }, label),
  ];
}

export function svgOf(picture: Picture): { text: string; width: number; height: number } {
  const graph = pictureBounds(picture);
  const captions = (picture.caption ? picture.caption.split("\n") : []).map((line, index) => ({
    line,
    foot: { x: centreOf(graph).x, y: graph.y + graph.height + 24 + index * SMALL_LINE_HEIGHT },
  }));
  const captioned = captions.map(({ line, foot }) => boxAround(foot, { width: smallWidth(line), height: 1 }));
  const frame = grown(boundsOf([graph, ...captioned]), 20);
  const [width, height] = [Math.ceil(frame.width), Math.ceil(frame.height)];
  const svg = element(
    "svg",
    {
      width,
      height,
      viewBox: `${frame.x} ${frame.y} ${width} ${height}`,
      "font-family": "Inter, sans-serif",
      "font-size": 14,
      "font-weight": 560,
      "text-anchor": "middle",
    },
    element("style", {}, `@font-face{font-family:Inter;font-weight:100 900;src:url(${font})}`),
    element("rect", { ...frame, width, height, fill: "white" }),
    ...picture.groups.flatMap(frameElements),
    ...picture.edges.map(edgeElement),
    ...picture.nodes.map(nodeElement),
    ...captions.map(({ line, foot }) => element("text", { ...SMALL, ...foot, fill: INK.soft }, line)),
  );
  return { text: new XMLSerializer().serializeToString(svg), width, height };
}

export async function pngOf(picture: Picture): Promise<Blob> {
  const { text, width, height } = svgOf(picture);
  const scale = Math.min(2, LONGEST_PNG / Math.max(width, height));
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([text], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(width * scale, height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
