import { z } from "zod";
import { type Noun, nounIn } from "../noun";
import type { Operand } from "./condition";
import type { Habit } from "./habit";
import { habitsSchema } from "./habit";
import type { InputId } from "./input";
import { inputSchema, inputTableSchema } from "./input";
import { miningSettingsSchema, trainingSchema } from "./mining-record";
import type { Rule } from "./procedure";
import { type Procedure, type ProcedureId, procedureSchema } from "./procedure";
import { rewriteSchema } from "./rewrite";
import { routineSchema } from "./routine";
import type { Task, TaskId } from "./task";
import { taskSchema } from "./task";

/** The part of a model that a run reads. */
export const contentSchema = z.object({
  tasks: z.array(taskSchema),
  inputs: z.array(inputSchema),
  inputTables: z.array(inputTableSchema),
  /** The first is the main procedure. */
  procedures: z.array(procedureSchema).min(1),
  habits: habitsSchema.optional(),
  routine: routineSchema.optional(),
});

export type ModelContent = z.infer<typeof contentSchema>;

const renamingSchema = z.object({ tasks: z.array(z.string()), to: z.string() });

export type Renaming = z.infer<typeof renamingSchema>;

/** All that one kind of person knows. */
export const modelSchema = z.object({
  id: z.string(),
  name: z.string(),
  ...contentSchema.shape,
  mining: z
    .object({
      settings: miningSettingsSchema,
      training: trainingSchema,
      /** The content as last mined. Whatever differs from it is the user's, and survives mining again. */
      base: contentSchema,
      /** The user's changes of structure, in order. They are made again to whatever is mined next. */
      rewrites: z.array(rewriteSchema).optional(),
      /** The renamings of the log's tasks that were in force, so that edits can follow when one is taken back. */
      renamings: z.array(renamingSchema).optional(),
    })
    .optional(),
});

export type Model = z.infer<typeof modelSchema> & {
  /** Only on the copy that is played, and never stored. Tuning it again would move its shares a little. */
  isTuned?: boolean;
};

type Conditional = Pick<Rule, "when">;

export function allRules(model: ModelContent): Rule[] {
  return model.procedures.flatMap(({ nodes }) =>
    nodes.flatMap((node) => (node.kind === "decision" ? node.rules : [])),
  );
}

/** Habits that read an input, in the form that rules have. */
export function habitConditions({ habits }: ModelContent): Conditional[] {
  return (habits?.list ?? []).flatMap(({ when }) =>
    when.kind === "condition" ? { when: [when.condition] } : [],
  );
}

export function inputsReadByHabit({ when }: Habit): InputId[] {
  return when.kind === "condition" ? [...inputsReadBy([{ when: [when.condition] }])] : [];
}

export function operandsOf(rules: readonly Conditional[]): Operand[] {
  return rules.flatMap((rule) => rule.when.flatMap(({ left, right }) => [left, right]));
}

export function inputsReadBy(rules: readonly Conditional[]): Set<InputId> {
  return new Set(operandsOf(rules).flatMap((operand) => (operand.kind === "input" ? operand.input : [])));
}

/** The tasks that have a node in some procedure. */
export function tasksInUse({ procedures }: ModelContent): Set<TaskId> {
  const nodes = procedures.flatMap((procedure) => procedure.nodes);
  return new Set(nodes.flatMap((node) => (node.kind === "task" ? node.task : [])));
}

export function procedureOf(model: ModelContent, id: ProcedureId): Procedure {
  const procedure = model.procedures.find((each) => each.id === id);
  if (!procedure) throw new Error(`The model has no procedure ${id}.`);
  return procedure;
}

/** The procedure with all those that it opens, at any depth. */
export function proceduresUnder(model: Model, id: ProcedureId): Procedure[] {
  const found = new Set(model.procedures.filter((procedure) => procedure.id === id));
  const opens = new Map(model.tasks.map((task) => [task.id, task.opens]));
  for (const { nodes } of found) {
    const opened = nodes.map((node) => node.kind === "task" && opens.get(node.task));
    for (const procedure of model.procedures) if (opened.includes(procedure.id)) found.add(procedure);
  }
  return [...found];
}

/** What the user calls one pass through the model. */
export function modelNoun({ routine, mining }: Pick<Model, "routine" | "mining">): Noun {
  return routine ? "day" : nounIn(mining?.training ?? {});
}

/** The steps that were supplied around a routine's activities, as cooking is before a meal. */
export function suppliedSteps({ mining }: Model): Task[] {
  const { routine, tasks = [] } = mining?.base ?? {};
  const isMain = ({ id }: Task) => routine?.behaviours.some(({ mainTask }) => mainTask === id);
  return routine ? tasks.filter((task) => !isMain(task)) : [];
}
