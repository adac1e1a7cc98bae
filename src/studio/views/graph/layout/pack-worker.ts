import { expose } from "comlink";
import { pack } from "./pack";

const api = { pack };

export type PackApi = typeof api;

expose(api);
