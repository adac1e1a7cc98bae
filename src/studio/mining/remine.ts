import { populationName } from "../../engine/log/clean/describe";
import { DEFAULT_SETTINGS, type MiningSettings } from "../../engine/model/mining-record";
import type { Model } from "../../engine/model/model";
import { builtFrom } from "../../engine/project/recipe";
import { loadLogWithSpec } from "../data/current-log";
import { adoptMined } from "../project/adopt-mined";
import { currentModel } from "../project/current-model";
import { whileOpen } from "../project/store";
import { report, withProgress } from "../shell/messages";
import { miner } from "./ports";

export function currentSettings(): MiningSettings {
  return currentModel()?.mining?.settings ?? DEFAULT_SETTINGS;
}

/** Undefined if another model came on show meanwhile. Leaving the project cancels it. A quick job shows no progress bar. */
export async function mineWith(settings: MiningSettings, isQuick = false): Promise<Model | undefined> {
  const [open, asked] = [whileOpen(), currentModel()?.id];
  const { log, spec } = await loadLogWithSpec();
  open.throwIfAborted();
  const job = (signal?: AbortSignal) =>
    miner(log, (api) => api.mine(settings, populationName(spec.cleaning)), signal);
  const mined = await (isQuick ? job() : withProgress("Building the model", job));
  open.throwIfAborted();
  return currentModel()?.id === asked ? builtFrom(mined, spec) : undefined;
}

let queue = Promise.resolve(false);

/**
 * Mines the model on show again with some settings changed, keeping the user's edits. False if nothing changed, as when
 * its turn comes after the user has gone to another project or model.
 */
export function remine(
  label: string,
  change: (settings: MiningSettings) => MiningSettings = (same) => same,
  isQuick = false,
): Promise<boolean> {
  const [open, asked] = [whileOpen(), currentModel()?.id];
  queue = queue.then(async () => {
    if (open.aborted || (asked !== undefined && currentModel()?.id !== asked)) return false;
    try {
      const mined = await mineWith(change(currentSettings()), isQuick);
      return mined !== undefined && (await adoptMined(mined, label));
    } catch (error) {
      report(error);
      return false;
    }
  });
  return queue;
}
