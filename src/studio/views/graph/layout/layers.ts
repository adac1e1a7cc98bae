import ELK, { type ElkExtendedEdge, type ElkNode } from "elkjs/lib/elk-api";
import elkWorkerUrl from "elkjs/lib/elk-worker.min.js?url";
import { type Box, centreOf } from "../../../../diagram/geometry";
import { START } from "../../../../engine/model/procedure";
import type { Drawing, DrawnEdge } from "../drawing/drawing";
import { type Layout, LOOP_PADDING, labelSize, type Route } from "../drawing/layout";

const OPTIONS = {
  "elk.algorithm": "layered",
  "elk.direction": "DOWN",
  "elk.edgeRouting": "POLYLINE",
  "elk.hierarchyHandling": "INCLUDE_CHILDREN",
  "elk.json.shapeCoords": "ROOT",
  "elk.json.edgeCoords": "ROOT",
  "elk.layered.cycleBreaking.strategy": "GREEDY",
  "elk.layered.nodePlacement.strategy": "NETWORK_SIMPLEX",
  "elk.spacing.nodeNode": "16",
  "elk.spacing.edgeNode": "10",
  "elk.spacing.edgeEdge": "10",
  "elk.spacing.nodeSelfLoop": "26",
  "elk.layered.spacing.nodeNodeBetweenLayers": "18",
  "elk.layered.spacing.edgeNodeBetweenLayers": "12",
  "elk.layered.spacing.edgeEdgeBetweenLayers": "7",
};

const FEW_NODES = 5;
const ROOMY = { "elk.layered.spacing.nodeNodeBetweenLayers": "60" };

const MANY_NODES = 100;
const QUICK = { "elk.layered.nodePlacement.strategy": "BRANDES_KOEPF", "elk.layered.thoroughness": "1" };

const LAYER_OF: Record<string, string> = { start: "FIRST_SEPARATE", end: "LAST_SEPARATE" };

let elk: InstanceType<typeof ELK> | undefined;
/** The layouts under way, which ELK would leave waiting for ever if its worker crashed. */
const onCrash = new Set<(error: Error) => void>();

function startElk(): InstanceType<typeof ELK> {
  const worker = new Worker(elkWorkerUrl);
  worker.addEventListener("error", () => {
    worker.terminate();
    elk = undefined;
    for (const reject of onCrash)
      reject(new Error("The graph could not be laid out. Your project is unchanged."));
    onCrash.clear();
  });
  return new ELK({ workerFactory: () => worker });
}

/** It takes a moment to load. */
export function runningElk(): InstanceType<typeof ELK> {
  elk ??= startElk();
  return elk;
}

/** The edges that lead back, when the commonest ways are followed first. ELK is given them turned round. */
function backEdges(edges: DrawnEdge[]): Set<string> {
  const ranked = edges.toSorted((a, b) => b.transition.count - a.transition.count);
  const [back, seen, open] = [new Set<string>(), new Set<string>(), new Set<string>()];
  function visit(node: string): void {
    seen.add(node);
    open.add(node);
    for (const { id, transition } of ranked.filter((edge) => edge.transition.from === node)) {
      if (!seen.has(transition.to)) visit(transition.to);
      else if (open.has(transition.to) && transition.to !== node) back.add(id);
    }
    open.delete(node);
  }
  visit(START);
  return back;
}

function elkGraph({ nodes, edges, groups }: Drawing): ElkNode {
  const boxes = nodes.map(
    ({ id, kind, width, height }): ElkNode => ({
      id,
      width,
      height,
      layoutOptions: { "elk.layered.layering.layerConstraint": LAYER_OF[kind] ?? "NONE" },
    }),
  );
  const groupOf = new Map(groups.flatMap((group) => group.nodes.map((node) => [node as string, group.id])));
  const back = backEdges(edges);
  const { top, side } = LOOP_PADDING;
  return {
    id: "",
    layoutOptions: {
      ...OPTIONS,
      ...(nodes.length <= FEW_NODES && ROOMY),
      ...(nodes.length > MANY_NODES && QUICK),
    },
    children: [
      ...boxes.filter(({ id }) => !groupOf.has(id)),
      ...groups.map((group) => ({
        id: group.id,
        layoutOptions: {
          ...OPTIONS,
          "elk.padding": `[top=${top},left=${side},bottom=${side},right=${side}]`,
        },
        children: boxes.filter(({ id }) => groupOf.get(id) === group.id),
      })),
    ],
    edges: edges.map(({ id, transition, label }): ElkExtendedEdge => {
      const priority = String(Math.min(1000, transition.count || 1));
      return {
        id,
        sources: [back.has(id) ? transition.to : transition.from],
        targets: [back.has(id) ? transition.from : transition.to],
        labels: label
          ? [{ text: "%", ...labelSize(label), layoutOptions: { "elk.edgeLabels.inline": "true" } }]
          : [],
        layoutOptions: {
          "elk.layered.priority.straightness": priority,
          "elk.layered.priority.shortness": priority,
        },
      };
    }),
  };
}

/** Equal for drawings that would be laid out alike. */
export function layoutKey(drawing: Drawing): string {
  return JSON.stringify([elkGraph(drawing), drawing.groups.map(({ heading }) => heading?.width)]);
}

export async function inLayers(drawing: Drawing): Promise<Layout> {
  const graph = await new Promise<ElkNode>((resolve, reject) => {
    onCrash.add(reject);
    runningElk()
      .layout(elkGraph(drawing))
      .then(resolve, reject)
      .finally(() => onCrash.delete(reject));
  });
  const boxes = new Map<string, Box>();
  for (const child of (graph.children ?? []).flatMap((each) => each.children ?? [each])) {
    const { x = 0, y = 0, width = 0, height = 0 } = child;
    boxes.set(child.id, { x: Math.round(x), y: Math.round(y), width, height });
  }
  const routes = new Map<string, Route>();
  const back = backEdges(drawing.edges);
  for (const { id, sections = [], labels = [] } of graph.edges ?? []) {
    const points = sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [
      startPoint,
      ...bendPoints,
      endPoint,
    ]);
    const [label] = labels.map(({ x = 0, y = 0, width = 0, height = 0 }) =>
      centreOf({ x, y, width, height }),
    );
    routes.set(id, { points: back.has(id) ? points.reverse() : points, label });
  }
  return { boxes, routes };
}
