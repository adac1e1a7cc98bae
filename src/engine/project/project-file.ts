// The one entrance and the one exit for saved projects.
import stringify from "json-stringify-pretty-compact";
import { z } from "zod";
import { Refusal } from "../refusal";
import { type Project, projectSchema } from "./project";

const FORMAT = "understudy-project";
const VERSION = 1;

const envelopeSchema = z.object({ format: z.literal(FORMAT), version: z.int().positive() });

export function writeProjectFile(project: Project): string {
  // Parsing puts the keys in the schema's order, so that equal projects give equal bytes.
  return `${stringify({ format: FORMAT, version: VERSION, ...projectSchema.parse(project) }, { maxLength: 120 })}\n`;
}

export function readProjectFile(text: string, fileName: string): Project {
  let saved: unknown;
  try {
    saved = JSON.parse(text);
  } catch {
    const cause = text.trim() === "" ? "is empty" : "is damaged or cut short: it is not whole JSON";
    throw new Refusal(`“${fileName}” ${cause}. Export the project again.`);
  }
  const envelope = envelopeSchema.safeParse(saved);
  if (!envelope.success) {
    throw new Refusal(
      `“${fileName}” is JSON, but not an Understudy project. To import observations, save them as CSV.`,
    );
  }
  if (envelope.data.version > VERSION) {
    throw new Refusal(`“${fileName}” was saved by a newer Understudy. Update Understudy to open it.`);
  }
  const project = projectSchema.safeParse(saved);
  if (!project.success) {
    const [{ path, message }] = project.error.issues;
    throw new Refusal(
      `“${fileName}” is damaged at ${z.core.toDotPath(path)} (${message}). Export the project again.`,
    );
  }
  return project.data;
}
