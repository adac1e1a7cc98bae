// The commonest moves of two sides, coloured by which makes more of them. It is drawn from the observations, with no model.
import { observedText, scaleFor } from "../../../engine/amounts";
import type {
  ComparedMeasure,
  Difference,
  GroupComparison,
} from "../../../engine/analysis/groups/compare-groups";
import { END, type NodeId, START } from "../../../engine/model/procedure";
import { formatShare } from "../../../engine/text";
import { roomFor, type Sheet, sheetOf, withFont } from "../figures/sheet";
import { tint } from "../figures/svg-element";
import { type DrawnNode, stepBox } from "../graph/drawing/boxes";
import type { Drawing, DrawnEdge } from "../graph/drawing/drawing";
import { boxSign } from "../graph/drawing/key";
import { edgeIdOf } from "../graph/drawing/pooling";
import { artOf } from "../graph/drawing/svg";
import { SMALL_LINE_HEIGHT, smallWidth } from "../graph/drawing/text-lines";
import { pictureForPage } from "../graph/layout/for-page";
import { layOut } from "../graph/layout/lay-out";
import { groupSizes } from "./charts";

/** Blue and orange from Okabe and Ito's scheme. */
const INKS = { more: "#0072b2", less: "#d55e00", alike: "#8d8a81" };
const MOST_TASKS = 30;
/** Rarer tasks are left out, unless they are among the findings. */
const LEAST_SHARE_OF_STEPS = 0.012;
const MOST_FOUND_MOVES = 10;

type Seen = Difference & { measure: ComparedMeasure; count: number };

const idOf = (task: string | null, blank: NodeId) => (task === null ? blank : (`task:${task}` as NodeId));

/** Only findings are coloured, since a reader takes any colour for one. */
const inkOf = ({ standing, score = 0 }: Seen) =>
  standing === "finding" ? (score > 0 ? INKS.more : INKS.less) : undefined;

function taskBox(seen: Seen, finding?: Seen): DrawnNode {
  const { measure, own, others } = seen;
  const box = stepBox({
    id: idOf(measure.task ?? "", END),
    kind: "task",
    label: measure.task ?? "",
    strength: 0,
  });
  const remark = [own, others]
    .map(({ mean }) => observedText(mean, scaleFor("count", mean)))
    .join(" against ");
  return {
    ...box,
    remark,
    ink: (finding && inkOf(finding)) ?? INKS.alike,
    strength: finding ? 1.3 : 0.1,
    width: Math.max(box.width, smallWidth(remark) + 26),
    height: box.height + SMALL_LINE_HEIGHT,
  };
}

function drawingOf({ measures }: GroupComparison, group: number): Drawing {
  const all = measures.flatMap((measure) =>
    measure.differences.flatMap((each): Seen | [] =>
      each.group === group ? { ...each, measure, count: each.own.amount + each.others.amount } : [],
    ),
  );
  const found = new Map(
    all.flatMap((seen) =>
      inkOf(seen) && seen.measure.use !== "duration" ? [[seen.measure.task, seen] as const] : [],
    ),
  );
  const counts = all.filter(({ measure }) => measure.use === "count");
  const steps = counts.reduce((total, { count }) => total + count, 0);
  const tasks = counts
    .filter(({ measure, count }) => found.has(measure.task) || count >= LEAST_SHARE_OF_STEPS * steps)
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_TASKS);
  const nodes = [
    stepBox({ id: START, kind: "start", label: "Start", strength: 1 }),
    ...tasks.map((each) => taskBox(each, inkOf(each) ? each : found.get(each.measure.task))),
    stepBox({ id: END, kind: "end", label: "End", strength: 1 }),
  ];
  const moves = all
    .flatMap((seen) => {
      const { ends } = seen.measure;
      const [from, to] = ends ? [idOf(ends[0], START), idOf(ends[1], END)] : [];
      const isShown = (id: NodeId) => nodes.some((node) => node.id === id);
      return from && to && from !== to && isShown(from) && isShown(to) ? { seen, from, to } : [];
    })
    .sort((a, b) => b.seen.count - a.seen.count);
  const drawn = new Set(moves.filter(({ seen }) => seen.standing === "finding").slice(0, MOST_FOUND_MOVES));
  // Each task has its commonest way out, and the commonest way in that joins it to the start.
  for (const move of nodes.flatMap(({ id }) => moves.find(({ from }) => from === id) ?? [])) drawn.add(move);
  const reached = new Set([START]);
  for (const _ of nodes) {
    const move = moves.find(({ from, to }) => reached.has(from) && !reached.has(to));
    if (!move) break;
    drawn.add(move);
    reached.add(move.to);
  }
  const edges = [...drawn].map(({ seen, from, to }): DrawnEdge => {
    const { count, own, others, standing } = seen;
    const transition = {
      from,
      to,
      count,
      probability: own.mean,
      flow: count,
      outOf: count,
      origin: "observed" as const,
    };
    return {
      id: edgeIdOf(transition),
      transition: { ...transition, parts: [transition] },
      strength: count / moves[0].seen.count,
      ink: inkOf(seen) ?? "#b9b6ae",
      label: standing === "finding" ? `${formatShare(own.mean)}, ${formatShare(others.mean)}` : undefined,
    };
  });
  return {
    nodes,
    edges,
    groups: [],
    hidden: [],
    hiddenShare: 0,
    paths: 1,
    hasRarePaths: false,
    boxOf: new Map(),
  };
}

/** `source` says what the comparison rests on, for a picture that is seen apart from it. */
export async function differenceGraph(
  comparison: GroupComparison,
  group: number,
  source?: string,
): Promise<Sheet> {
  const { groups, noun, by } = comparison;
  const [own, others] = [
    `“${groups[group].value}”`,
    groups.length > 2 ? "the others" : `“${groups[0].value}”`,
  ];
  const drawing = drawingOf(comparison, group);
  const inks = new Set([...drawing.nodes, ...drawing.edges].map(({ ink }) => ink));
  const key = [
    ...[
      [INKS.more, own],
      [INKS.less, others],
    ].flatMap(([ink, side]) =>
      inks.has(ink) ? { sign: [boxSign(tint(ink, 0.4), ink)], says: `Clearly more in ${side}` } : [],
    ),
    { sign: [boxSign(tint(INKS.alike, 0.1), INKS.alike)], says: "No clear difference" },
  ];
  const caption = {
    title: `By ${by}: ${own} against ${others}.`,
    notes: [
      ...(source ? [source] : []),
      groupSizes(comparison),
      `Each box says how often the task is done in a ${noun}: ${own} against ${others}.`,
      ...(drawing.edges.some(({ label }) => label)
        ? ["Percentages are shares of the moves that leave a box, in the same order."]
        : []),
      key.length > 1
        ? "A difference that has no colour may be chance."
        : "Every difference here may be chance.",
      "Rare tasks and paths are not drawn.",
    ],
  };

  const picture = await pictureForPage(drawing, await layOut(drawing), new Map(), roomFor(key, caption));
  return withFont(sheetOf(artOf(picture, key), caption));
}
