import { z } from "zod";
import { UNITS, type Unit } from "../../amounts";

export const measureSchema = z.object({
  id: z.string(),
  name: z.string(),
  unit: z.enum(UNITS),
  /** A change in words. # is the amount, and {less|more} gives the word for each direction. */
  says: z.string(),
  /** Left out, neither is. */
  better: z.enum(["less", "more"]).optional(),
  /** The highest that it can be. */
  most: z.number().optional(),
});

export type Measure = z.infer<typeof measureSchema>;

/** One run as numbers, by the id of the measure. Times are in milliseconds and distances in metres. */
export type Figures = Record<string, number>;

export function measure(
  id: string,
  name: string,
  unit: Unit,
  says: string,
  better?: Measure["better"],
): Measure {
  return { id, name, unit, says, ...(better && { better }) };
}
