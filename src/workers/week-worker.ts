import { expose } from "comlink";
import { sampleWeek } from "../engine/analysis/days/sample-week";

const api = { sampleWeek };

export type WeekApi = typeof api;

expose(api);
