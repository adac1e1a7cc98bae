// What is written in each box of the graph, and how large that makes it.
import type { Box, Size } from "../../../../diagram/geometry";
import type { ShownSection } from "../../../../engine/model/outline/sections";
import type { NodeId, ProcedureNode } from "../../../../engine/model/procedure";
import { sum } from "../../../../engine/stats/summary";
import { formatCount } from "../../../../engine/text";
import { SMALL_LINE_HEIGHT, smallLines, smallWidth, textLines, titleLine } from "./text-lines";

export type DrawnNode = Size & {
  id: NodeId;
  /** A `loop` is a folded cycle, a `section` a closed section and a `heading` the name of an open one. Each has its id. */
  kind: ProcedureNode["kind"] | "loop" | "section" | "heading";
  label: string;
  lines: string[];
  /** In small type under the name: a section's chief tasks, and then a remark such as "in any order". */
  details?: string[];
  remark?: string;
  /** The decision points on the face of a closed section, which fill the foot of its box. */
  points?: DrawnNode[];
  /** It moves only with its section. */
  isFixed?: boolean;
  colour?: string;
  /** In a saved picture, it takes the place of the accent colour. */
  ink?: string;
  mark?: "repeats" | "opens";
  note?: string;
  /** How often it is reached, as a share of the busiest. */
  strength: number;
};

const SECTION_TEXT_WIDTH = 176;
/** Room beside a section's name for the button that opens or closes it. */
const BUTTON_ROOM = 22;
const POINT_GAP = 5;

/** Shares of the steps in a section that are of tasks which come in any order. */
const ANY_ORDER = { wholly: 0.85, partly: 0.5 };

/** Fewer repeats than this are not worth a remark. */
const FEWEST_IN_A_ROW = 1.05;

/** `stays` is given where the task's arrow to itself is collapsed. The size never depends on its value, which comes late. */
export function stepBox(node: Omit<DrawnNode, keyof Size | "lines">, stays?: number): DrawnNode {
  const { lines, width, height } = textLines(node.label);
  const padding = node.kind === "task" || node.kind === "loop" ? 26 : 38;
  const box = { ...node, lines, width: width + padding + (node.mark ? 18 : 0), height: height + 14 };
  if (stays === undefined) return box;
  const times = 1 / (1 - stays);
  const remark =
    times < FEWEST_IN_A_ROW
      ? "seldom twice"
      : Number.isFinite(times)
        ? `×${times < 10 ? times.toFixed(1) : formatCount(Math.round(times))} in a row`
        : "without end";
  return {
    ...box,
    remark,
    width: Math.max(box.width, smallWidth("seldom twice") + padding),
    height: box.height + SMALL_LINE_HEIGHT,
  };
}

function orderRemark({ anyOrderShare }: ShownSection): string | undefined {
  if (anyOrderShare >= ANY_ORDER.wholly) return "in any order";
  return anyOrderShare >= ANY_ORDER.partly ? "partly in any order" : undefined;
}

/** `names` are those of the section's tasks. */
export function sectionBox(
  section: ShownSection,
  names: string[],
  points: DrawnNode[],
  strength: number,
): DrawnNode {
  // A name made of two tasks is broken between them.
  const first = names.slice(0, section.named).find((name) => section.name.startsWith(`${name} and `));
  const words = first ? [`${first} and`, section.name.slice(`${first} and `.length)] : section.name;
  const { lines, ...title } = textLines(words, SECTION_TEXT_WIDTH - BUTTON_ROOM);
  const room = Math.max(SECTION_TEXT_WIDTH, title.width + BUTTON_ROOM);
  const details = smallLines(section.named > 0 ? "with " : "", names.slice(section.named), room);
  const remark = orderRemark(section);
  const small = [...details, ...(remark ? [remark] : [])];
  return {
    ...{
      id: section.id as NodeId,
      kind: "section",
      label: section.name,
      lines,
      details,
      remark,
      points,
      strength,
    },
    width:
      Math.max(title.width + BUTTON_ROOM, ...small.map(smallWidth), ...points.map(({ width }) => width)) + 22,
    height:
      title.height +
      SMALL_LINE_HEIGHT * small.length +
      16 +
      sum(points.map(({ height }) => height + POINT_GAP)),
  };
}

/** The decision points of a closed section, in their places. */
export function pointsOn({ points = [], x, y, width, height }: DrawnNode & Box): (DrawnNode & Box)[] {
  let top = y + height - 8 - sum(points.map((point) => point.height + POINT_GAP));
  return points.map((point) => {
    top += POINT_GAP + point.height;
    return { ...point, isFixed: true, x: x + 10, y: top - point.height, width: width - 20 };
  });
}

export function headingBox(section: ShownSection): DrawnNode {
  const { line, width } = titleLine(section.name);
  const remark = orderRemark(section);
  return {
    ...{ id: section.id as NodeId, kind: "heading", label: section.name, lines: [line], remark, strength: 0 },
    isFixed: true,
    width: width + (remark ? smallWidth(remark) + 8 : 0) + BUTTON_ROOM + 18,
    height: 26,
  };
}
