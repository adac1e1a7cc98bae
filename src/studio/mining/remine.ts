import { DEFAULT_SETTINGS, type MiningSettings } from "../../engine/model/mining-record";
import type { Model } from "../../engine/model/model";
import { currentPopulation, loadLog } from "../data/current-log";
import { adoptMined } from "../project/adopt-mined";
import { currentModel } from "../project/current-model";
import { useProjectStore } from "../project/store";
import { report, withProgress } from "../shell/messages";
import { miner } from "./ports";

export function currentSettings(): MiningSettings {
  return currentModel()?.mining?.settings ?? DEFAULT_SETTINGS;
}

/** Undefined if another project or model came on show meanwhile. A quick job shows no progress bar. */
export async function mineWith(settings: MiningSettings, isQuick = false): Promise<Model | undefined> {
  const onShow = () => `${useProjectStore.getState().id} ${currentModel()?.id}`;
  const asked = onShow();
  const log = await loadLog();
  const population = currentPopulation();
  const job = (signal?: AbortSignal) => miner(log, (api) => api.mine(settings, population), signal);
  const mined = await (isQuick ? job() : withProgress("Building the model", job));
  return useProjectStore.getState().project && onShow() === asked ? mined : undefined;
}

let queue = Promise.resolve(false);

/** Mines the model on show again with some settings changed, keeping the user's edits. False if nothing changed. */
export function remine(
  label: string,
  change: (settings: MiningSettings) => MiningSettings = (same) => same,
  isQuick = false,
): Promise<boolean> {
  queue = queue.then(async () => {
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
