import { expose } from "comlink";
import { buildExample, buildResident } from "../examples/build-example";

const api = { buildExample, buildResident };

export type ExampleApi = typeof api;

expose(api);
