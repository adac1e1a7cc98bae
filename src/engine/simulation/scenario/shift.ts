// What a ward asks of its nurses. The cast are the nurses, and their subjects the patients.
import { z } from "zod";
import { inputIdSchema } from "../../model/input";
import { taskIdSchema, timingSchema } from "../../model/task";

/** Work that is not in the mined procedure. Its id is that of the task that it becomes. */
const jobSchema = z.object({
  id: taskIdSchema,
  name: z.string(),
  duration: timingSchema,
  place: z.string(),
  pose: z.string(),
});

export type Job = z.infer<typeof jobSchema>;

/** Indexes into the behaviours of a nurse's routine. The shift's calls follow in their own order. */
export const DUTY = { visit: 0, owedCare: 1, firstCall: 2 } as const;

export const ROUND_PRIORITY = 3;
export const MOST_PRIORITY = 9;
export const MOST_AN_HOUR = 600;

/** Work that arises at random. */
const callSchema = jobSchema.extend({
  /** Each patient raises it, and anyone may answer; or it comes to each nurse, and only she can. */
  from: z.enum(["patient", "nurse"]),
  timesAnHour: z.number().min(0).max(MOST_AN_HOUR),
  /** It interrupts whatever has a lower one. */
  priority: z.int().min(1).max(MOST_PRIORITY),
});

export type Call = z.infer<typeof callSchema>;

/** Work between visits. 1.5 times a visit is once, and again on half of them. */
const errandSchema = jobSchema.extend({
  when: z.enum(["before", "after"]),
  timesAVisit: z.number().min(0).max(50),
});

export type Errand = z.infer<typeof errandSchema>;

const equipmentSchema = z.object({
  id: z.string(),
  name: z.string(),
  units: z.int().min(1).max(1000),
  /** Each piece of furniture where it is used has so many units and a queue of its own. Otherwise the ward has one. */
  isFixed: z.boolean(),
  /** The tasks that cannot be done without it. */
  tasks: z.array(taskIdSchema),
});

export type Equipment = z.infer<typeof equipmentSchema>;

export const AUTONOMIES = ["alone", "board", "charge"] as const;

export const AUTONOMY_NAMES = {
  alone: "Not at all: each works alone",
  board: "On a board that all can see",
  charge: "By a charge nurse",
};

export const shiftSchema = z.object({
  /** The minutes on the clock at which a round is due. */
  rounds: z.array(z.number().min(0).lt(1440)),
  lateAfterMs: z.number().nonnegative(),
  /** The id of the model that says what care each patient needs, whichever model her nurse plays. */
  careModel: z.string(),
  /** The inputs that describe a patient, and so stay the same all shift. */
  patientInputs: z.array(inputIdSchema),
  /** Both kinds of task are done exactly as often as the patient needs. */
  medicationTasks: z.array(taskIdSchema),
  careTasks: z.array(taskIdSchema),
  /** How many further whole visits a patient gets in a round, on average. */
  returnsAVisit: z.number().min(0).max(20),
  errands: z.array(errandSchema),
  calls: z.array(callSchema),
  equipment: z.array(equipmentSchema),
  protectedTasks: z.array(taskIdSchema),
  /** No call reaches a nurse until she has finished her round. */
  protectsRounds: z.boolean(),
  autonomy: z.enum(AUTONOMIES),
});

export type Shift = z.infer<typeof shiftSchema>;
