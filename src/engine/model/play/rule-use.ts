import { getOrInsert } from "../../maps";
import { isRefusal } from "../../refusal";
import type { Model } from "../model";
import { exitLists, type NodeId, type Procedure, type ProcedureNode } from "../procedure";
import { sampleObservations } from "./sample";

/** For each decision point, how often each rule, and then `otherwise`, applied in a fixed sample. */
export type RuleUse = Map<NodeId, number[]>;

/** Enough to show a share to a point or two, and few enough to follow an edit at once. */
const STEPS_SAMPLED = 24_000;

const samples = new WeakMap<ProcedureNode[], { from: unknown[]; use: RuleUse }>();

/** All that a sample depends on. Moving a node makes a new model, and is no reason to sample again. */
function behaviourOf({ tasks, inputs, inputTables, procedures }: Model): unknown[] {
  return [tasks, inputs, inputTables, ...procedures.flatMap(({ nodes, pairs }) => [nodes, pairs])];
}

export function knownRuleUse(model: Model, procedure: Procedure): RuleUse | undefined {
  const from = behaviourOf(model);
  const last = samples.get(procedure.nodes);
  const isSame = last?.from.length === from.length && last.from.every((part, index) => part === from[index]);
  return isSame ? last.use : undefined;
}

/** Takes a sample that was drawn on another thread. */
export function keepRuleUse(model: Model, procedure: Procedure, use: RuleUse): void {
  samples.set(procedure.nodes, { from: behaviourOf(model), use });
}

export function ruleUseOf(model: Model, procedure: Procedure): RuleUse {
  const use = knownRuleUse(model, procedure) ?? sampledUse(model, procedure);
  keepRuleUse(model, procedure, use);
  return use;
}

function sampledUse(model: Model, procedure: Procedure): RuleUse {
  const use: RuleUse = new Map();
  const sizes = new Map(procedure.nodes.map((node) => [node.id, exitLists(node).length]));
  let steps = 0;
  try {
    const options = { count: STEPS_SAMPLED / 10, seed: 0, timed: false };
    for (const observation of sampleObservations(model, options)) {
      for (const decision of observation.decisions) {
        const size = decision.procedure === procedure.id ? sizes.get(decision.node) : undefined;
        if (!size) continue;
        const counts = getOrInsert(use, decision.node, () => new Array<number>(size).fill(0));
        counts[decision.rule < 0 ? size - 1 : decision.rule]++;
      }
      steps += observation.steps.length;
      if (steps > STEPS_SAMPLED) break;
    }
  } catch (error) {
    // A model that cannot run is still drawn, with whatever was sampled before it stopped.
    if (!isRefusal(error)) throw error;
  }
  return use;
}
