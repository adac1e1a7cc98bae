// A working style gets a model of its own beside the others, and a scenario to be played in.
import { dequal } from "dequal";
import type { Style } from "../../engine/model/mining-record";
import { commit, currentProject } from "../project/store";
import { showModel, showTab, type Tab } from "../project/view";
import { report } from "../shell/messages";
import { currentSettings, mineWith } from "./remine";

export async function openStyle(style: Style, tab: Tab): Promise<void> {
  try {
    const id =
      currentProject().models.find(({ mining }) => dequal(mining?.settings.style, style))?.id ??
      (await addStyle(style));
    if (id === undefined) return;
    showModel(id);
    showTab(tab);
  } catch (error) {
    report(error);
  }
}

async function addStyle(style: Style): Promise<string | undefined> {
  const { detail: _, ...settings } = currentSettings();
  const model = await mineWith({ ...settings, style });
  if (!model || currentProject().models.some(({ id }) => id === model.id)) return model?.id;
  const [{ id: firstId, tasks }] = currentProject().models;
  // Where a task is done does not depend on who does it, so what the user has confirmed carries over.
  const staged = model.tasks.map((task) => {
    const { staging, caption } = tasks.find(({ id }) => id === task.id) ?? task;
    return { ...task, staging, ...(caption && { caption }) };
  });
  const [scenario] = currentProject().scenarios;
  commit("Mine a working style", (project) => {
    project.models.push({ ...model, tasks: staged });
    if (!scenario) return;
    const cast = scenario.cast.map((member) =>
      member.model === firstId ? { ...member, model: model.id } : member,
    );
    project.scenarios.push({ ...scenario, id: `scenario:${model.id}`, name: model.name, cast });
  });
  return model.id;
}

export function removeModel(id: string): void {
  commit("Remove a model", (project) => {
    project.models = project.models.filter((model) => model.id !== id);
    project.scenarios = project.scenarios.filter(({ cast }) => cast.every((member) => member.model !== id));
    for (const { shift, cast } of project.scenarios)
      if (shift?.careModel === id) shift.careModel = cast[0].model;
  });
}
