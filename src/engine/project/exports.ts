// A model in the forms that other tools read.
import stringify from "json-stringify-pretty-compact";
import Papa from "papaparse";
import { z } from "zod";
import { guardFormula } from "../log/formula-guard";
import { allRules, contentSchema, type Model, operandsOf } from "../model/model";
import { distinctNodeNames, nodeName } from "../model/names";
import { procedureAsRun, withoutStaleCounts } from "../model/play/as-run";
import { transitionsOf } from "../model/play/transitions";
import { tuned } from "../model/play/tuning";
import { countOf, exitLists, procedureSchema, totalWeight } from "../model/procedure";
import { OUTLINE_FIELDS } from "../model/section";
import { listText } from "../model/sentences";
import { shareInterval } from "../stats/summary";
import { formatShare } from "../text";
import { MODEL_FORMAT, MODEL_VERSION } from "./document/format";
import { asRun, carriedBy, carriedSchema } from "./people/carried";

const modelFileSchema = z
  .object({
    format: z.literal(MODEL_FORMAT),
    version: z.literal([1, MODEL_VERSION]),
    name: z.string(),
    carries: carriedSchema.optional(),
    ...contentSchema.shape,
    procedures: z.array(procedureSchema.omit(OUTLINE_FIELDS)).min(1),
  })
  .meta({
    title: "Understudy model",
    description: "An SCMDP with its tasks and inputs. See model-format.md for what it means.",
  });

const pretty = (value: unknown) => `${stringify(value, { maxLength: 120 })}\n`;

/** A model that a program written for version 1 would run rightly still says so. */
function versionFor(model: Model): number {
  const countsNodes =
    operandsOf(allRules(model)).some((operand) => operand.kind === "times" && operand.node) ||
    model.procedures.some(({ pairs }) => pairs.some(({ nodes }) => nodes));
  return model.habits || countsNodes ? MODEL_VERSION : 1;
}

/** Only what a run reads: nothing of how it was mined. */
export function modelJson(model: Model, taskColumn?: string): string {
  const carries = carriedBy({ models: [asRun(model)] }, taskColumn);
  const procedures = tuned(model).procedures.map((procedure) => withoutStaleCounts(model, procedure));
  return pretty(
    modelFileSchema.parse({
      ...model,
      procedures,
      format: MODEL_FORMAT,
      version: versionFor(model),
      carries,
    }),
  );
}

export function modelJsonSchema(): string {
  return pretty(z.toJSONSchema(modelFileSchema, { io: "input" }));
}

const rounded = (share: number) => Number(share.toFixed(6));

/** One row for each exit. Its probability is the share that runs give it within its rule, so each rule's rows sum to 1. */
export function transitionsCsv(model: Model): string {
  const rows = model.procedures.flatMap((procedure) => {
    const names = distinctNodeNames(model, procedure);
    return procedureAsRun(model, procedure).nodes.flatMap((node) =>
      exitLists(node).flatMap((exits, index) => {
        const when = listText(model, node, index);
        return exits.map(({ to, weight, origin, count }) => [
          ...[procedure.name, names.get(node.id), names.get(to), when].map((text = "") => guardFormula(text)),
          rounded(weight / (totalWeight(exits) || 1)),
          origin,
          ...(count === undefined
            ? ["", "", "", ""]
            : [count, countOf(exits), ...shareInterval(count, countOf(exits)).map(rounded)]),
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
