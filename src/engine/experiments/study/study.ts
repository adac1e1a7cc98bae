import { z } from "zod";
import type { Model } from "../../model/model";
import { taskIdSchema } from "../../model/task";
import type { AuditedSample } from "../../protocol/audited";
import type { Protocol } from "../../protocol/protocol";
import { AFTER_FALL, type AfterFall, INCIDENT_KINDS } from "../../simulation/scenario/incident";
import type { Scenario } from "../../simulation/scenario/scenario";
import { beforeMergingSchema } from "../../simulation/scenario/scenario";
import type { Site } from "../../site/site";
import { budgetSchema } from "../trials/budget";

export const MOST_RUNS = 10_000;
/** A run of a home is some twenty weeks, and all that its monitor did is kept. */
const MOST_RUNS_OF_A_HOME = 100;
export const MOST_SWEEP_STEPS = 20;

export const AFTER_FALLS = Object.keys(AFTER_FALL) as AfterFall[];

/** How a project's scenarios are compared with its first. */
export const studySchema = z.object({
  runs: z.int().min(2).max(MOST_RUNS),
  seed: z.int(),
  /** The id of the measure that is put in words. */
  headline: z.string().optional(),
  /** Tasks whose count and time are measured. */
  tasks: z.array(taskIdSchema),
  /** Those that a home is tried with. Left out, all. */
  incidents: z.array(z.enum(INCIDENT_KINDS)).optional(),
  /** What she does after the falls that a home is tried with, in turn. Left out, all. */
  afterFall: z.array(z.enum(AFTER_FALLS)).min(1).optional(),
  /** Whether every second night wandering takes her out of the front door. Left out, it does. */
  wandersOut: z.boolean().optional(),
  /** Wanderings begin at any hour when she is usually asleep, as they did in results that version 7 saved. */
  wandersAtAnyHour: z.boolean().optional(),
  /** The prices of a home's sensors, and what a suggested layout must keep to. */
  budget: budgetSchema.optional(),
  /** One number of the first scenario, or of any scenario's changes, at evenly spaced values. */
  sweep: z
    .object({
      knob: z.string(),
      from: z.number(),
      to: z.number(),
      steps: z.int().min(2).max(MOST_SWEEP_STEPS),
    })
    .optional(),
  /** Its intervals cover only chance in the runs, and not how few observations there were. */
  takesModelsAsTrue: z.boolean().optional(),
  /** Allows for that by mining again from observations drawn with replacement, in groups `by` an attribute. */
  resample: z.object({ by: z.string().optional() }).optional(),
  beforeMerging: beforeMergingSchema.optional(),
});

export type Study = z.infer<typeof studySchema>;

export const NEW_STUDY: Study = { runs: 30, seed: 1, tasks: [] };

const STUDY_OF_A_HOME: Study = { ...NEW_STUDY, runs: 8 };

/** `models` are all that can be played, versions among them. */
export type Known = {
  scenarios: Scenario[];
  models: Model[];
  sites: Site[];
  protocol?: Protocol;
  audited?: AuditedSample[];
};

type Studied = { scenarios: Pick<Scenario, "kind">[]; study?: Study };

export function mostRunsOf({ scenarios }: Studied): number {
  return scenarios.at(0)?.kind === "home" ? MOST_RUNS_OF_A_HOME : MOST_RUNS;
}

/** The project's own, or the one that it starts with. */
export function studyOf({ scenarios, study }: Studied): Study {
  return study ?? (scenarios.at(0)?.kind === "home" ? STUDY_OF_A_HOME : NEW_STUDY);
}

/** Without what does not apply to the baseline's kind: a home has no visits to resample. */
export function applicableStudy(project: Studied): Study {
  const { incidents, afterFall, wandersOut, resample, ...study } = studyOf(project);
  return project.scenarios.at(0)?.kind === "home"
    ? { ...study, incidents, afterFall, wandersOut }
    : { ...study, resample };
}

/** What a home is tried with. */
export function incidentsToTry({
  incidents = [...INCIDENT_KINDS],
  afterFall = AFTER_FALLS,
  wandersOut = true,
  wandersAtAnyHour,
}: Study) {
  return { kinds: incidents, afterFall, wandersOut, ...(wandersAtAnyHour && { wandersAtAnyHour }) };
}
