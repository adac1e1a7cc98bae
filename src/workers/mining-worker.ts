import { expose } from "comlink";
import type { Log } from "../engine/log/log";
import { mine } from "../engine/mining/mine";
import type { MiningSettings } from "../engine/model/mining-record";
import type { Model } from "../engine/model/model";

const api = {
  mine(log: Log, settings: MiningSettings): Model {
    return mine(log, settings);
  },
};

export type MiningApi = typeof api;

expose(api);
