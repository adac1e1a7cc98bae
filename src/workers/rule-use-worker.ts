import { expose } from "comlink";
import { ruleUseOf } from "../engine/model/rule-use";

const api = { ruleUseOf };

export type RuleUseApi = typeof api;

expose(api);
