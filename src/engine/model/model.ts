import { z } from "zod";
import { inputSchema, inputTableSchema } from "./input";
import { type Procedure, type ProcedureId, procedureSchema } from "./procedure";
import { taskSchema } from "./task";

/** All that one kind of person knows. */
export const modelSchema = z.object({
  id: z.string(),
  name: z.string(),
  tasks: z.array(taskSchema),
  inputs: z.array(inputSchema),
  inputTables: z.array(inputTableSchema),
  /** The first is the main procedure. */
  procedures: z.array(procedureSchema).min(1),
});

export type Model = z.infer<typeof modelSchema>;

export function procedureOf(model: Model, id: ProcedureId): Procedure {
  const procedure = model.procedures.find((each) => each.id === id);
  if (!procedure) throw new Error(`The model has no procedure ${id}.`);
  return procedure;
}
