import { populationName } from "../../../engine/log/clean/describe";
import { DEFAULT_SETTINGS, type MiningSettings } from "../../../engine/model/mining-record";
import type { Model } from "../../../engine/model/model";
import { builtFrom, isOutOfDate } from "../../../engine/project/document/recipe";
import { Refusal } from "../../../engine/refusal";
import { type Job, runJob } from "../../jobs/job";
import { whileOpen } from "../../jobs/project-lifetime";
import { askAboutLog } from "../log/ask-about-log";
import { loadLogWithSpec } from "../log/current-log";
import { report } from "../messages/messages";
import { currentModel } from "../project/current-model";
import { currentProject } from "../project/store";
import { adoptMined } from "./adopt-mined";

export function currentSettings(): MiningSettings {
  return currentModel()?.mining?.settings ?? DEFAULT_SETTINGS;
}

/** Leaving the project cancels it. A quick job shows no progress bar. */
export async function mined(settings: MiningSettings, isQuick: boolean): Promise<Model> {
  const open = whileOpen();
  const { log, spec, sensed } = await loadLogWithSpec();
  open.throwIfAborted();
  if (sensed?.hindrance) throw new Refusal(sensed.hindrance);
  const mine = ({ signal }: Partial<Job>) =>
    askAboutLog("mining", log, (api) => api.mine(settings, populationName(spec.cleaning)), signal);
  const model = await (isQuick ? mine({}) : runJob("Building the model", mine));
  open.throwIfAborted();
  return builtFrom(model, spec);
}

/** Undefined if another model came on show meanwhile. */
export async function mineWith(settings: MiningSettings, isQuick = false): Promise<Model | undefined> {
  const asked = currentModel()?.id;
  const model = await mined(settings, isQuick);
  return currentModel()?.id === asked ? model : undefined;
}

let queue = Promise.resolve(false);

/** Builds take turns, and one whose project has closed by its turn is dropped. */
export function inTurn(build: () => Promise<boolean>): Promise<boolean> {
  const open = whileOpen();
  queue = queue
    .then(() => !open.aborted && build())
    .catch((error: unknown) => {
      report(error);
      return false;
    });
  return queue;
}

/**
 * Mines the model on show again with some settings changed, keeping the user's edits. False if nothing changed, as when
 * its turn comes after the user has gone to another project or model.
 */
export function remine(
  label: string,
  change: (settings: MiningSettings) => MiningSettings = (same) => same,
  isQuick = false,
): Promise<boolean> {
  const asked = currentModel()?.id;
  return inTurn(async () => {
    if (asked !== undefined && currentModel()?.id !== asked) return false;
    const model = await mineWith(change(currentSettings()), isQuick);
    return model !== undefined && adoptMined(model, label);
  });
}

/** Builds every model that the data have left behind, each with its own settings: scenarios may play any of them. */
export function rebuildOutOfDate(): void {
  for (const { id } of currentProject().models) {
    void inTurn(async () => {
      const { models, logs } = currentProject();
      const model = models.find((each) => each.id === id);
      if (!model?.mining || !isOutOfDate(model, logs.at(0))) return false;
      const fresh = await mined(model.mining.settings, false);
      const isStillThere = currentProject().models.some((each) => each.id === id);
      return isStillThere && adoptMined(fresh, `Build “${model.name}”`, id);
    });
  }
}
