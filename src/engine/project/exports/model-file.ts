// A model as JSON for other programs: what a run reads, with what helps a person to read it.

import stringify from "json-stringify-pretty-compact";
import { z } from "zod";
import { kitChanges } from "../../kit";
import { behaviourSentence } from "../../model/behaviour-sentence";
import { habitsSchema } from "../../model/habit";
import { habitSentence } from "../../model/habit-sentences";
import { inputIdSchema, inputSchema, valueSchema } from "../../model/input";
import { allRules, contentSchema, type Model, operandsOf } from "../../model/model";
import { nodeName } from "../../model/names";
import { withoutStaleCounts, withRunShares } from "../../model/play/as-run";
import { kitInputsOf } from "../../model/play/drawn-inputs";
import { runCountsOf } from "../../model/play/run-counts";
import { tuned } from "../../model/play/tuning";
import {
  type DecisionPoint,
  exitLists,
  isAddedStep,
  leadsTo,
  nodeOf,
  nodeSchema,
  type Procedure,
  procedureSchema,
  START,
  totalWeight,
  withLists,
} from "../../model/procedure";
import { routineSchema } from "../../model/routine";
import { OUTLINE_FIELDS } from "../../model/section";
import { ruleSentences } from "../../model/sentences";
import { type Task, taskSchema } from "../../model/task";
import { reachableFrom } from "../../reachable";
import { quoted } from "../../text";
import { MODEL_FORMAT, MODEL_VERSION } from "../document/format";
import { asRun, carriedBy, carriedSchema } from "../people/carried";
import { rounded } from "./transitions";

const MOST_WAYS_IN_NAMED = 3;

const sentence = z.string().optional().describe("The same in words. It has no effect on a run.");

const [start, end, step, decision] = nodeSchema.options;

const exits = z.array(
  start.shape.exits.element.extend({
    probability: z
      .number()
      .min(0)
      .max(1)
      .optional()
      .describe("Its share of its list over many runs, habits included. A run reads the weight, not this."),
  }),
);

const nodes = z.array(
  z.discriminatedUnion("kind", [
    start.extend({ exits }),
    end,
    step.extend({ exits }),
    decision.extend({
      rules: z.array(decision.shape.rules.element.extend({ exits, sentence })),
      otherwise: exits,
      otherwiseSentence: sentence,
    }),
  ]),
);

const changeSchema = z.object({
  input: inputIdSchema,
  how: z.enum(["set", "raise", "lower"]),
  value: valueSchema,
  chance: z.number().min(0).max(1).optional(),
});

const changes = z.array(changeSchema).optional().describe("What it does to inputs, where there is no world.");

const modelFileSchema = z
  .object({
    format: z.literal(MODEL_FORMAT),
    version: z.literal([1, MODEL_VERSION]),
    name: z.string(),
    carries: carriedSchema.optional(),
    ...contentSchema.shape,
    tasks: z.array(taskSchema.extend({ changes })),
    inputs: z.array(
      inputSchema.extend({ startsAs: valueSchema.optional().describe("In place of its first draw.") }),
    ),
    procedures: z.array(procedureSchema.omit(OUTLINE_FIELDS).extend({ nodes })).min(1),
    routine: routineSchema
      .extend({ behaviours: z.array(routineSchema.shape.behaviours.element.extend({ sentence })) })
      .optional(),
    habits: habitsSchema
      .extend({ list: z.array(habitsSchema.shape.list.element.extend({ sentence })) })
      .optional(),
  })
  .meta({
    title: "Understudy model",
    description: "An SCMDP with its tasks and inputs. See model-format.md for what it means.",
  });

export type ModelFile = z.infer<typeof modelFileSchema>;

export const prettyJson = (value: unknown): string => `${stringify(value, { maxLength: 120 })}\n`;

/** Whether it can begin with a step that was added, after which no observed wait is drawn. */
function putsOffWaits({ tasks, procedures: [main] }: Model): boolean {
  const opening = reachableFrom([nodeOf(main, START)], (node) =>
    node && node.kind !== "task"
      ? exitLists(node).flatMap((exits) => exits.map(({ to }) => nodeOf(main, to)))
      : [],
  );

  return (
    tasks.some(({ wait }) => wait.origin === "observed") &&
    [...opening].some((node) => node && isAddedStep(node))
  );
}

/** A model that a program written for version 1 would run rightly still says so. */
function versionFor(model: Model): number {
  const countsNodes =
    operandsOf(allRules(model)).some((operand) => operand.kind === "times" && operand.node) ||
    model.procedures.some(({ pairs }) => pairs.some(({ nodes }) => nodes));
  return model.habits || countsNodes || putsOffWaits(model) ? MODEL_VERSION : 1;
}

/** What `DrawnInputs.afterTask` does, as data, so that a runner need know nothing of kit or objects. */
function changesBy(model: Model, { staging, effects = [] }: Task): z.infer<typeof changes> {
  const ofKit = kitInputsOf(model).flatMap(({ id, source }) =>
    kitChanges(staging)
      .filter(({ of, attribute }) => of === source.of && attribute === source.attribute)
      .map(({ value }) => ({ input: id, how: "set" as const, value })),
  );
  const ofEffects = effects.flatMap(({ how, value, chance, ...effect }) =>
    model.inputs.flatMap(({ id, source }) => {
      if (how === "learn" || effect.while || source.kind !== "perceived" || source.everyTime) return [];
      const isRead = source.of === effect.of && source.attribute === effect.attribute;
      return isRead ? { input: id, how, value, chance } : [];
    }),
  );
  return ofKit.length + ofEffects.length > 0 ? [...ofKit, ...ofEffects] : undefined;
}

/** "At “Any medications?”, after “greet”". With many ways in, the name must do. */
function placeOf(model: Model, { nodes }: Procedure, point: DecisionPoint): string {
  const before = new Set(nodes.flatMap((node) => (leadsTo(node, point.id) ? nodeName(model, node) : [])));
  const after =
    before.size > 0 && before.size <= MOST_WAYS_IN_NAMED ? `, after ${quoted([...before], "or")}` : "";
  return `At “${point.name}”${after}`;
}

function explained(model: Model, procedure: Procedure, played: Procedure): object {
  const shown = withRunShares(model, procedure, runCountsOf(model));
  const nodes = withoutStaleCounts(model, played).nodes.map((plain, index) => {
    const asShown = shown.nodes[index];
    const node = withLists(plain, (list, at) => {
      const taken = exitLists(asShown)[at];
      const total = totalWeight(taken) || 1;
      return list.map((exit, i) => ({ ...exit, probability: rounded(taken[i].weight / total) }));
    });
    if (node.kind !== "decision" || asShown.kind !== "decision") return node;
    const sentences = ruleSentences(model, shown, asShown).map(
      (each) => `${placeOf(model, shown, asShown)}, ${each.charAt(0).toLowerCase()}${each.slice(1)}`,
    );
    const rules = node.rules.map((rule, at) => ({ ...rule, sentence: sentences[at] }));
    return { ...node, rules, otherwiseSentence: sentences.at(-1) };
  });
  return { ...played, nodes };
}

/** Nothing of how it was mined. */
export function modelFile(model: Model, taskColumn?: string): ModelFile {
  const { habits, routine } = model;
  const ofKit = new Set(kitInputsOf(model).map(({ id }) => id));
  return modelFileSchema.parse({
    ...model,
    format: MODEL_FORMAT,
    version: versionFor(model),
    carries: carriedBy({ models: [asRun(model)] }, taskColumn),
    tasks: model.tasks.map((task) => ({ ...task, changes: changesBy(model, task) })),
    inputs: model.inputs.map((input) => (ofKit.has(input.id) ? { ...input, startsAs: false } : input)),
    procedures: model.procedures.map((each, index) => explained(model, each, tuned(model).procedures[index])),
    routine: routine && {
      ...routine,
      behaviours: routine.behaviours.map((each) => ({ ...each, sentence: behaviourSentence(each) })),
    },
    habits: habits && {
      ...habits,
      list: habits.list.map((habit) => ({ ...habit, sentence: habitSentence(model, habit) })),
    },
  });
}

export function modelJson(model: Model, taskColumn?: string): string {
  return prettyJson(modelFile(model, taskColumn));
}

export function modelJsonSchema(): string {
  return prettyJson(z.toJSONSchema(modelFileSchema, { io: "input" }));
}
