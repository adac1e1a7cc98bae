import { z } from "zod";
import { nodeIdSchema } from "./node-id";

const nodes = z.array(nodeIdSchema);

/** A named set of tasks, drawn as one box until it is opened. It changes the picture, never a run. */
const sectionSchema = z.object({
  id: z.string(),
  /** The user's name for it. Without one it is called after its column's values, or else after its chief tasks. */
  name: z.string().optional(),
  /** The column of the data that groups these tasks, and the values that they have in it. */
  source: z.object({ column: z.string(), values: z.array(z.string()) }).optional(),
  nodes,
});
export type Section = z.infer<typeof sectionSchema>;

/** What a procedure holds only for its picture. */
export const outlineSchema = z.object({
  sections: z.array(sectionSchema).optional(),
  /** The steps of a typical observation, which the graph marks as its main path. */
  typical: nodes.optional(),
  /** Sets of tasks that were observed in no settled order. */
  anyOrder: z.array(z.object({ nodes })).optional(),
  /** Where the user has put the boxes while the sections in `open` were open and the others closed. */
  arrangements: z
    .array(
      z.object({
        open: z.array(z.string()),
        positions: z.array(z.object({ node: nodeIdSchema, x: z.number(), y: z.number() })),
      }),
    )
    .optional(),
});
export type Outline = z.infer<typeof outlineSchema>;

export const OUTLINE_FIELDS = { sections: true, typical: true, anyOrder: true, arrangements: true } as const;

export function withoutOutline<Part extends Outline>(procedure: Part): Omit<Part, keyof Outline> {
  const { sections: _s, typical: _t, anyOrder: _o, arrangements: _a, ...rest } = procedure;
  return rest;
}

type Outlined = Outline & { nodes: { id: string }[] };

/** Takes nodes that have gone out of a draft's outlines. A section goes with its last task. */
export function trimOutlines(drafts: Outlined[]): void {
  // The typical observation keeps the steps that have moved into a sub-procedure.
  const anywhere = new Set(drafts.flatMap(({ nodes }) => nodes.map(({ id }) => id)));
  const remains = (id: string) => anywhere.has(id);
  for (const draft of drafts) {
    const present = new Set(draft.nodes.map(({ id }) => id));
    const isPresent = (id: string) => present.has(id);
    for (const set of [...(draft.sections ?? []), ...(draft.anyOrder ?? [])])
      if (!set.nodes.every(isPresent)) set.nodes = set.nodes.filter(isPresent);
    if (draft.sections?.some((section) => section.nodes.length === 0))
      draft.sections = draft.sections.filter((section) => section.nodes.length > 0);
    if (draft.anyOrder?.some((set) => set.nodes.length < 2))
      draft.anyOrder = draft.anyOrder.filter((set) => set.nodes.length > 1);
    if (draft.typical && !draft.typical.every(remains)) draft.typical = draft.typical.filter(remains);
  }
}
