import { expose } from "comlink";
import { buildExample } from "../examples/build-example";

const api = { buildExample };

export type ExampleApi = typeof api;

expose(api);
