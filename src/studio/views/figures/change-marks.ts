// How a saved picture shows what was changed. Each kind has a sign as well as a colour, for print in black and white.
import type { Change } from "../../../engine/model/reading/compare";
import type { KeyEntry } from "./sheet";
import { element } from "./svg-element";

/** Compare's three kinds, and `edited` for what differs from the data when nothing is being compared. */
export type ChangeMark = Change["kind"] | "edited";

export const CHANGE_MARKS: Record<ChangeMark, { ink: string; sign: string; says: string }> = {
  added: { ink: "#3a6b00", sign: "+", says: "Added" },
  removed: { ink: "#b3261e", sign: "−", says: "Removed" },
  changed: { ink: "#1f56c2", sign: "*", says: "Changed" },
  edited: { ink: "#1f56c2", sign: "*", says: "Edited by hand, not as recorded" },
};

export function badge(mark: ChangeMark, x: number, y: number): Element {
  const { ink, sign } = CHANGE_MARKS[mark];
  const type = { fill: "white", "font-size": 15, "font-weight": 700, "text-anchor": "middle" };
  return element(
    "g",
    { class: mark },
    element("circle", { cx: x, cy: y, r: 7.5, fill: ink, stroke: "white" }),
    // An asterisk sits high in its line.
    element("text", { ...type, x, y: y + (sign === "*" ? 7.5 : 4.5) }, sign),
  );
}

export function keyOfChanges(marks: Iterable<ChangeMark>): KeyEntry[] {
  const used = new Set(marks);
  return (Object.keys(CHANGE_MARKS) as ChangeMark[])
    .filter((mark) => used.has(mark))
    .map((mark) => ({ sign: [badge(mark, 19, 7)], says: CHANGE_MARKS[mark].says }));
}
