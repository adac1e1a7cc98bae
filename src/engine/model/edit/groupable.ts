// Whether some steps can become a sub-procedure without changing any run. A call forgets how it was entered and how it
// ended, so they must have one way in and one way out.
import { reachableFrom } from "../../reachable";
import { listed } from "../../text";
import { type Model, operandsOf } from "../model";
import { nodeNames } from "../names";
import { END, exitLists, type NodeId, type Procedure, START } from "../procedure";
import { withMerged } from "./join";

type Link = { from: NodeId; to: NodeId };

function waysOf(links: Link[], inside: Set<NodeId>): Record<"entries" | "departures", NodeId[]> {
  const crossing = (isEntry: boolean) =>
    links.flatMap(({ from, to }) => (inside.has(to) === isEntry && inside.has(from) !== isEntry ? to : []));
  return { entries: [...new Set(crossing(true))], departures: [...new Set(crossing(false))] };
}

/** The steps, with as few of the decision points beside them as it takes to have one way in and out, if any do. */
function enclosed({ nodes }: Procedure, links: Link[], chosen: NodeId[]): Set<NodeId> {
  const inside = new Set(chosen);
  const points = nodes.flatMap(({ id, kind }) => (kind === "decision" ? id : []));
  for (;;) {
    const { entries, departures } = waysOf(links, inside);
    const isLedToOnlyFromInside = (id: NodeId) =>
      departures.includes(id) && links.every(({ from, to }) => to !== id || inside.has(from));
    const returns = (id: NodeId) => links.some(({ from, to }) => from === id && inside.has(to));
    const next = points
      .filter((id) => !inside.has(id))
      .find(
        (id) =>
          (isLedToOnlyFromInside(id) && (departures.length > 1 || returns(id))) ||
          (entries.length > 1 && returns(id)),
      );
    if (!next) return inside;
    inside.add(next);
  }
}

/** In the procedure's order: the nodes and those merged into them, but not Start or End. */
export function stepsAmong(procedure: Procedure, nodes: readonly NodeId[]): NodeId[] {
  const wanted = nodes.flatMap((id) => withMerged(procedure, id));
  return procedure.nodes.flatMap(({ id }) => (id !== START && id !== END && wanted.includes(id) ? id : []));
}

export type Grouping = { inside: Set<NodeId> } | { objection: string };

export function groupingOf(model: Model, procedure: Procedure, nodes: readonly NodeId[]): Grouping {
  const links = procedure.nodes.flatMap((node) =>
    exitLists(node)
      .flat()
      .map(({ to }) => ({ from: node.id, to })),
  );
  const inside = enclosed(procedure, links, stepsAmong(procedure, nodes));
  const { entries, departures } = waysOf(links, inside);
  const names = nodeNames(model, procedure);
  const some = (ids: NodeId[]) =>
    listed(
      [...ids.slice(0, 2).map((id) => `“${names.get(id)}”`), ...(ids.length > 2 ? ["others"] : [])],
      "or",
    );
  if (entries.length > 1)
    return { objection: `A sub-procedure has one way in, and these steps can begin with ${some(entries)}.` };
  if (departures.length > 1)
    return {
      objection: `A sub-procedure has one way out, and these steps can go on to ${some(departures)}.`,
    };

  const moved = procedure.nodes.filter(({ id }) => inside.has(id));
  const countsPasses = moved.some(
    (node) => node.kind === "decision" && operandsOf(node.rules).some(({ kind }) => kind === "passes"),
  );
  const later = reachableFrom(departures, (id) => links.flatMap(({ from, to }) => (from === id ? to : [])));
  if (countsPasses && entries.some((id) => later.has(id)))
    return {
      objection:
        "These steps can be come back to, and a sub-procedure would count their passes afresh each time.",
    };
  const holds = (task: string) => moved.some((node) => node.kind === "task" && node.task === task);
  const parted = procedure.pairs.find(
    ({ opens, closes, nodes: own, status, mustClose }) =>
      status !== "rejected" &&
      (own ? status === "confirmed" && mustClose && holds(closes) : holds(opens) !== holds(closes)),
  );
  return parted
    ? { objection: "These steps hold one of two paired tasks, which must stay in the same procedure." }
    : { inside };
}
