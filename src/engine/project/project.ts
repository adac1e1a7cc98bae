import { z } from "zod";
import { studySchema } from "../analysis/experiments/study";
import { logSpecSchema } from "../log/spec";
import { modelSchema } from "../model/model";
import { scenarioSchema } from "../simulation/scenario";
import { siteSchema } from "../site/site";
import { bookmarkSchema } from "./bookmarks";
import { versionSchema } from "./versions";

/** The saved document. It refers to source files by hash and holds none of their rows. */
export const projectSchema = z.object({
  name: z.string(),
  /** Made by a generator, not observed. */
  synthetic: z.boolean().optional(),
  logs: z.array(logSpecSchema),
  models: z.array(modelSchema),
  versions: z.array(versionSchema).optional(),
  sites: z.array(siteSchema),
  scenarios: z.array(scenarioSchema),
  bookmarks: z.array(bookmarkSchema).optional(),
  study: studySchema.optional(),
});

export type Project = z.infer<typeof projectSchema>;

export function emptyProject(name: string): Project {
  return { name, logs: [], models: [], sites: [], scenarios: [] };
}
