import { z } from "zod";
import { groupingSchema } from "../../analysis/groups/compare-groups";
import { resultsSchema } from "../../experiments/results";
import { savedSuggestionSchema } from "../../experiments/saved-suggestion";
import { studySchema } from "../../experiments/study/study";
import { logSpecSchema } from "../../log/spec";
import { modelSchema } from "../../model/model";
import { lastAuditSchema } from "../../protocol/audited";
import { protocolSchema } from "../../protocol/protocol";
import { scenarioSchema } from "../../simulation/scenario/scenario";
import { siteSchema } from "../../site/site";
import { bookmarkSchema } from "./bookmarks";
import { storySchema } from "./story";
import { versionSchema } from "./versions";

/** What was made for a model while it was of the other kind, visits or a routine. */
const setAsideSchema = z.object({
  model: z.string(),
  scenarios: z.array(scenarioSchema),
  sites: z.array(siteSchema),
  bookmarks: z.array(bookmarkSchema),
});

export type SetAside = z.infer<typeof setAsideSchema>;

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
  story: storySchema.optional(),
  protocol: protocolSchema.optional(),
  /** It can be worked out again from the files, so damage here is no reason to refuse the project. */
  lastAudit: lastAuditSchema.optional().catch(undefined),
  /** The groups that are audited and compared. */
  grouping: groupingSchema.optional(),
  study: studySchema.optional(),
  setAside: z.array(setAsideSchema).optional(),
  /** Of the study, when it was last run. It can be run again, so damage here is no reason to refuse the project. */
  results: resultsSchema.optional().catch(undefined),
  /** The layout that was last suggested for a home. It too can be worked out again. */
  suggestion: savedSuggestionSchema.optional().catch(undefined),
});

export type Project = z.infer<typeof projectSchema>;

export function emptyProject(name: string): Project {
  return { name, logs: [], models: [], sites: [], scenarios: [] };
}
