import { type Box, centreOf, overlap, type Point } from "../../../../diagram/geometry";
import type { ShownSection } from "../../../../engine/model/outline/sections";
import type { NodeId } from "../../../../engine/model/procedure";
import type { Picture } from "../../../views/graph/drawing/picture";

/** `box` is the node that stands for the section on the canvas. */
export type Drop = { tasks: NodeId[]; section: string; box: string };

/** The section that dragged tasks would go to if they were let go where they are: one that holds none of them. */
export function dropOf(
  picture: Picture,
  sections: ShownSection[],
  moved: ReadonlyMap<string, Point>,
): Drop | undefined {
  const carried = picture.nodes.filter(({ id, kind }) => kind === "task" && moved.has(id));
  if (!picture.open || carried.length === 0) return undefined;
  const tasks = carried.map(({ id }) => id);
  const tips = carried.map(
    (node): Box => ({ ...centreOf({ ...node, ...moved.get(node.id) }), width: 1, height: 1 }),
  );
  for (const section of sections) {
    if (section.tasks.some((task) => tasks.includes(task))) continue;
    const box =
      [...picture.groups, ...picture.nodes].find(({ id }) => id === section.id) ??
      picture.nodes.find(({ id }) => id === section.tasks[0]);
    if (box && !moved.has(box.id) && tips.some((tip) => overlap(box, tip)))
      return { tasks, section: section.id, box: box.id };
  }
  return undefined;
}

/** While a task is dragged its frame stays behind, so that it can be seen to leave. */
export function withFramesOf(still: Picture, moving: Picture): Picture {
  const headings = still.nodes.filter(({ kind }) => kind === "heading");
  if (headings.length === 0) return moving;
  return {
    ...moving,
    groups: still.groups,
    nodes: [...moving.nodes.filter(({ kind }) => kind !== "heading"), ...headings],
  };
}
