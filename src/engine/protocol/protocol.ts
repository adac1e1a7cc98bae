import { z } from "zod";
import { checklistStepSchema, MOST_CHECKLIST_STEPS } from "./checklist";
import { handsSchema } from "./hands";
import { standardSchema } from "./standard";

const share = z.number().min(0).max(1);
const amount = z.number().min(0).max(1000);

const contaminationSchema = z.object({
  /** The share of a difference in load that one touch carries across. */
  transferBare: share,
  transferGloved: share,
  /** The share of the hand that touches. */
  contact: share,
  /** The area of a hand over that of a surface. */
  area: share,
  /** Powers of ten that cleaning takes off. */
  rubLog: amount,
  soapLog: amount,
  /** What each kind of surface carries as a visit begins, in any one unit. */
  onPatient: amount,
  onSurroundings: amount,
  onOther: amount,
});

export type Contamination = z.infer<typeof contaminationSchema>;

/**
 * The model is that of Wilson, King and others (doi:10.1111/ina.12834), with the transfer of E. coli
 * (doi:10.1111/ina.12682) and the middle of their ranges for contact and hand rub. The area and the loads are ours.
 */
export const ASSUMED_CONTAMINATION: Contamination = {
  transferBare: 0.49,
  transferGloved: 0.3,
  contact: 0.13,
  area: 0.1,
  rubLog: 3,
  soapLog: 1.6,
  onPatient: 1,
  onSurroundings: 1,
  onOther: 1,
};

export const CONTAMINATION_NAMES: Record<keyof Contamination, string> = {
  transferBare: "Transfer, bare hands",
  transferGloved: "Transfer, gloves",
  contact: "Share of the hand that touches",
  rubLog: "Hand rub takes off (log10)",
  soapLog: "Soap takes off (log10)",
  area: "Hand’s area over a surface’s",
  onPatient: "Load on the patient",
  onSurroundings: "Load on the surroundings",
  onOther: "Load on all else, and arriving hands",
};

/** What should happen in an observation. It belongs to the data, and needs no model. */
export const protocolSchema = z.object({
  standards: z.array(standardSchema),
  checklist: z.array(checklistStepSchema).max(MOST_CHECKLIST_STEPS).optional(),
  hands: handsSchema.optional(),
  /** If it is there, runs carry contamination. */
  contamination: contaminationSchema.optional(),
});

export type Protocol = z.infer<typeof protocolSchema>;

export const NO_PROTOCOL: Protocol = { standards: [] };

/** Whether there is anything to audit. */
export function hasChecks({ standards, checklist = [], hands }: Protocol): boolean {
  return standards.length > 0 || checklist.length > 0 || hands !== undefined;
}

/** Every list of task names that it holds. */
export function listsOfTasks({ standards, checklist = [], hands = {} }: Protocol): string[][] {
  return [
    ...standards.flatMap(({ tasks, of, undoneBy = [] }) => [tasks, of, undoneBy]),
    ...checklist.map(({ tasks }) => tasks),
    ...Object.values(hands),
  ];
}
