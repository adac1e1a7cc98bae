// The gestures on sections that more than one part of the screen offers.
import { makeSection, moveToSection } from "../../../../engine/model/edit/sections";
import { sectionsHolding } from "../../../../engine/model/outline/sections";
import type { NodeId } from "../../../../engine/model/procedure";
import { currentModel } from "../../../state/project/current-model";
import { goTo, openIn, useEditor } from "../../../state/project/editor-state";
import { apply } from "./apply";

export function moveTasks(tasks: NodeId[], section: string): void {
  apply("Move to section", moveToSection(tasks, section));
}

/** The new section is then selected, ready to be named. */
export function makeAndNameSection(tasks: NodeId[]): void {
  apply("Make section", makeSection(tasks));
  const model = currentModel();
  const [made] = model ? sectionsHolding(model, openIn(model).procedure, tasks) : [];
  if (!made) return;
  goTo({ nodes: [made.id as NodeId] });
  useEditor.setState({ showsSections: true, isNaming: true });
}
