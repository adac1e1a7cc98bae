// A protocol as a user writes it for the command line.
import { readFile } from "node:fs/promises";
import { z } from "zod";
import { readChecklist } from "../engine/protocol/checklist";
import { handsSchema } from "../engine/protocol/hands";
import type { Protocol } from "../engine/protocol/protocol";
import { STANDARD_KINDS } from "../engine/protocol/standard";
import { spelledAs } from "../engine/protocol/task-names";
import { Refusal } from "../engine/refusal";

const names = z.union([z.string().transform((name) => [name]), z.array(z.string())]);

const fileSchema = z.object({
  standards: z
    .array(
      z.object({
        name: z.string().default(""),
        kind: z.enum(STANDARD_KINDS),
        tasks: names,
        of: names.default([]),
        undoneBy: names.default([]),
      }),
    )
    .default([]),
  procedure: names.default([]),
  hands: handsSchema.optional(),
});

/** `known` are the tasks of the observations, whose capitals and spacing the file need not match. */
export async function readProtocol(path: string, known: string[]): Promise<Protocol> {
  const text = new TextDecoder().decode(await readFile(path));
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new Refusal(`“${path}” is not JSON. ${(error as Error).message}`);
  }
  const { data, error } = fileSchema.safeParse(json);
  if (!data) throw new Refusal(`“${path}” is not a protocol.\n${z.prettifyError(error)}`);
  if (data.standards.length === 0 && data.procedure.length === 0)
    throw new Refusal(`“${path}” has no “standards” and no “procedure”.`);
  const spelled = (given: string[]) => given.map((name) => spelledAs(name, known) ?? name);
  return {
    standards: data.standards.map(({ tasks, of, undoneBy, ...standard }, index) => ({
      ...standard,
      id: String(index + 1),
      tasks: spelled(tasks),
      of: spelled(of),
      undoneBy: spelled(undoneBy),
    })),
    checklist: readChecklist(data.procedure.join("\n"), known),
    hands:
      data.hands &&
      Object.fromEntries(Object.entries(data.hands).map(([role, tasks]) => [role, spelled(tasks)])),
  };
}
