// What the audit found in the observations behind each model. It is kept with the project, so that runs need no files.
import { dequal } from "dequal";
import { z } from "zod";
import { ALL_STANDARDS, DEVIATIONS, measureIdOf, UNCLEAN_TOUCHES } from "./bound";
import { type Protocol, protocolSchema } from "./protocol";

/** `key` names the observations, as `keyOfSample` does, and `figures` go by the id of the measure. */
const sampleSchema = z.object({ key: z.string(), figures: z.record(z.string(), z.number()) });

export type AuditedSample = z.infer<typeof sampleSchema>;

export const lastAuditSchema = z.object({ protocol: protocolSchema, samples: z.array(sampleSchema) });

export type LastAudit = z.infer<typeof lastAuditSchema>;

/** By the id of each measure, all that its figure depends on. */
export function meaningsIn({ standards, checklist = [], hands }: Protocol): Map<string, unknown> {
  const checks = standards.map(({ kind, tasks, of, undoneBy = [] }) => [kind, tasks, of, undoneBy]);
  return new Map<string, unknown>([
    ...standards.map((each, index) => [measureIdOf(each), checks[index]] as const),
    [ALL_STANDARDS, checks],
    [DEVIATIONS, checklist],
    [UNCLEAN_TOUCHES, hands],
  ]);
}

/** With only the figures whose measures mean in `protocol` what they meant then. */
export function stillTrue(audited: LastAudit | undefined, protocol: Protocol): AuditedSample[] {
  if (!audited) return [];
  const [was, is] = [audited.protocol, protocol].map(meaningsIn);
  return audited.samples.map(({ key, figures }) => ({
    key,
    figures: Object.fromEntries(Object.entries(figures).filter(([id]) => dequal(was.get(id), is.get(id)))),
  }));
}
