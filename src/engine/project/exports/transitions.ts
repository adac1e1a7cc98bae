// A model's transitions, as a table and as a graph for Graphviz.
import Papa from "papaparse";
import { guardFormula } from "../../log/formula-guard";
import { shareOf } from "../../model/edit/shares";
import { evidenceIn } from "../../model/evidence";
import type { Model } from "../../model/model";
import { distinctNodeNames, nodeName } from "../../model/names";
import { procedureAsRun } from "../../model/play/as-run";
import { transitionsOf } from "../../model/play/transitions";
import { exitLists, listIdsOf } from "../../model/procedure";
import { listText } from "../../model/sentences";
import { shareInterval } from "../../stats/summary";
import { formatShare } from "../../text";

export const rounded = (share: number): number => Number(share.toFixed(6));

/** One row for each exit. Its probability is the share that runs give it within its rule, so each rule's rows sum to 1. */
export function transitionsCsv(model: Model): string {
  const rows = model.procedures.flatMap((procedure) => {
    const names = distinctNodeNames(model, procedure);
    const asRun = procedureAsRun(model, procedure);
    return asRun.nodes.flatMap((node) =>
      listIdsOf(node).flatMap((list, index) => {
        const [exits, when] = [exitLists(node)[index], listText(model, node, index)];
        return evidenceIn(model, asRun, list).map(({ exit, origin, count, outOf }) => [
          ...[procedure.name, names.get(node.id), names.get(exit.to), when].map((text = "") =>
            guardFormula(text),
          ),
          rounded(shareOf(exits, exit)),
          origin,
          ...(outOf > 0 ? [count, outOf, ...shareInterval(count, outOf).map(rounded)] : ["", "", "", ""]),
        ]);
      }),
    );
  });
  const fields = [
    "procedure",
    "from",
    "to",
    "when",
    "probability",
    "origin",
    "count",
    "out_of",
    "observed_low",
    "observed_high",
  ];
  return `${Papa.unparse([fields, ...rows], { newline: "\n" })}\n`;
}

/** In a DOT label a backslash starts an escape such as `\N`, and an ampersand an HTML entity. */
function dotText(text: string): string {
  return `"${text
    .replace(/[\\"]/g, "\\$&")
    .replaceAll("&", "&amp;")
    .replace(/\r\n?|\n/g, "\\n")}"`;
}

const DOT_SHAPES = {
  start: "oval",
  end: "box, peripheries=2",
  task: "box, style=rounded",
  decision: "hexagon",
};

export function graphviz(model: Model): string {
  const clusters = model.procedures.flatMap((procedure, p) => {
    const ids = new Map(procedure.nodes.map(({ id }, n) => [id, `p${p}n${n}`]));
    const transitions = transitionsOf(model, procedure);
    const heaviest = Math.max(1e-9, ...transitions.map(({ flow }) => flow));
    const lines = [
      `label=${dotText(procedure.name)};`,
      ...procedure.nodes.map(
        (node) =>
          `${ids.get(node.id)} [label=${dotText(nodeName(model, node))}, shape=${DOT_SHAPES[node.kind]}];`,
      ),
      ...procedure.cycles.map(
        ({ nodes }, c) =>
          `subgraph cluster_p${p}c${c} { label="Loop"; style=dashed; ${nodes.map((id) => `${ids.get(id)};`).join(" ")} }`,
      ),
      ...transitions.map(
        ({ from, to, probability, flow }) =>
          `${ids.get(from)} -> ${ids.get(to)} [label=${dotText(formatShare(probability))}, penwidth=${(0.5 + (4 * flow) / heaviest).toFixed(1)}];`,
      ),
    ];
    return [`  subgraph cluster_p${p} {`, ...lines.map((line) => `    ${line}`), "  }"];
  });
  return ["digraph model {", ...clusters, "}", ""].join("\n");
}
