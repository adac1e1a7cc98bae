// Sections divide the tasks between them, so one cannot be kept while its neighbours are drawn afresh. Once the user has
// changed any, the division is theirs, and mining again only finds places for the tasks that are new.
import { dequal } from "dequal";
import { frequencies } from "../../stats/summary";
import { type NodeId, nodeOf, type Procedure } from "../procedure";
import type { Section } from "../section";

/** What `mergeSections` decides, or mining alone, rather than a merge field by field. */
export const MINED_OUTLINE = ["sections", "typical", "anyOrder"];

function isEdited(before: Procedure, edited: Procedure): boolean {
  if (!before.sections || !edited.sections) return edited.sections !== undefined;
  const essence = (sections: Section[]) =>
    sections
      .map(({ id, name, nodes }) => ({
        id,
        name,
        nodes: new Set(nodes.filter((node) => nodeOf(edited, node))),
      }))
      .filter(({ nodes }) => nodes.size > 0);
  return !dequal(essence(before.sections), essence(edited.sections));
}

/** All three use the fresh ids, and `fresh` is changed in place. */
export function mergeSections(before: Procedure, edited: Procedure, fresh: Procedure): void {
  if (!isEdited(before, edited)) return;
  // Tasks that were merged in the data now share an id, which stays in the first section that has it.
  const homes = new Map<NodeId, Section>();
  const sections = (edited.sections ?? []).map((section): Section => ({ ...section, nodes: [] }));
  const put = (id: NodeId, section: Section) => {
    if (homes.has(id)) return;
    homes.set(id, section);
    section.nodes.push(id);
  };
  for (const [index, { nodes }] of (edited.sections ?? []).entries())
    for (const id of nodes) put(id, sections[index]);

  for (const mined of fresh.sections ?? []) {
    const added = mined.nodes.filter((id) => !nodeOf(before, id) && !homes.has(id));
    const mates = [...frequencies(mined.nodes.flatMap((id) => homes.get(id) ?? []))];
    const [[home] = []] = mates.sort((a, b) => b[1] - a[1]);
    if (home) for (const id of added) put(id, home);
    else if (added.length === mined.nodes.length && !sections.some(({ id }) => id === mined.id))
      sections.push(mined);
  }
  fresh.sections = sections;
}
