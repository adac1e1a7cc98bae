// Opening what this browser has kept.
import { valuesByColumn } from "../../../engine/project/people/seals";
import { type Opened, openSaved } from "../../../engine/project/project-file";
import { isRefusal, Refusal } from "../../../engine/refusal";
import { formatMoment } from "../../controls/format-moment";
import { settled } from "../log/settle-people";
import { notify } from "../messages/messages";
import { type Stored, startProject } from "../project/store";
import { useView, type View } from "../project/view";
import { listSnapshots, readProject } from "../storage/database";
import { rescueFor } from "../storage/local-storage";
import { openWhenReady } from "./open-when-ready";

const MOST_REPAIRS_SHOWN = 5;

/**
 * A project from before aliases is checked against its files, if they are here, before anything can be exported from
 * it. Without them it keeps the aliases that its own values called for.
 */
export async function checkedForPeople(opened: Opened, signal?: AbortSignal): Promise<Opened> {
  const { project, isBeforeAliases } = opened;
  if (
    !isBeforeAliases ||
    project.synthetic ||
    project.logs.length === 0 ||
    valuesByColumn(project).size === 0
  )
    return opened;
  try {
    return { ...opened, project: await settled(project, signal) };
  } catch (error) {
    if (isRefusal(error)) return opened;
    throw error;
  }
}

export function begin({ project, repairs }: Opened, view?: View, stored?: Stored): void {
  startProject(project, stored);
  useView.setState(view ?? { tab: project.models.length > 0 ? "Model" : "Data" }, true);
  if (repairs.length === 0) return;
  const more = repairs.length > MOST_REPAIRS_SHOWN ? ` There were ${repairs.length} repairs in all.` : "";
  notify(
    `“${project.name}” needed mending. ${repairs.slice(0, MOST_REPAIRS_SHOWN).join(" ")}${more}`,
    "warning",
  );
}

/** What cannot be read is left as it is, and the newest snapshot that can is offered as a project of its own. */
async function offerSnapshot(id: string, name: string, refusal: Refusal): Promise<void> {
  for (const { text, savedAt } of await listSnapshots(id)) {
    try {
      const opened = await checkedForPeople(openSaved(text, name));
      notify(refusal.message, "error", {
        label: `Open it as of ${formatMoment(savedAt)}`,
        run: () => begin(opened),
      });
      return;
    } catch (error) {
      if (!isRefusal(error)) throw error;
    }
  }
  throw refusal;
}

/** False too if storage is denied, which the first screen says. */
export async function isKept(id: string): Promise<boolean> {
  const stored = await readProject(id).catch(() => undefined);
  return stored !== undefined && (stored.text ?? rescueFor(id, 0)) !== undefined;
}

export async function openSavedProject(id: string, view?: View): Promise<void> {
  const { summary, text: stored } = await readProject(id);
  const { name = "The project", savedAt = 0, revision = 0 } = summary ?? {};
  const text = rescueFor(id, savedAt) ?? stored;
  if (text === undefined) throw new Refusal("That project is no longer kept in this browser.");
  try {
    await openWhenReady(`Opening “${name}”`, async ({ signal }) => {
      const opened = await checkedForPeople(openSaved(text, name), signal);
      // One from before aliases is saved again at once, with them.
      const isStored = text === stored && !opened.isBeforeAliases;
      return { name, open: () => begin(opened, view, { id, revision, isStored }) };
    });
  } catch (error) {
    if (!isRefusal(error)) throw error;
    await offerSnapshot(id, name, error);
  }
}
