import { useMemo } from "react";
import type { Model } from "../../../engine/model/model";
import { keepRuleUse, knownRuleUse, type RuleUse } from "../../../engine/model/play/rule-use";
import { type Transition, transitionsGiven } from "../../../engine/model/play/transitions";
import type { Procedure } from "../../../engine/model/procedure";
import type { Fallible } from "../../jobs/failure";
import { ask } from "../../jobs/lanes";
import { useAnswer } from "../../jobs/use-answer";

/** Undefined if they need a sample of the model that has not been drawn. */
function knownTransitions(model: Model, procedure: Procedure): Transition[] | undefined {
  let isKnown = true;
  const transitions = transitionsGiven(model, procedure, () => {
    const use = knownRuleUse(model, procedure);
    isKnown = use !== undefined;
    return use ?? new Map();
  });
  return isKnown ? transitions : undefined;
}

async function sampled(model: Model, procedure: Procedure): Promise<RuleUse> {
  const use =
    knownRuleUse(model, procedure) ?? (await ask("editing", (api) => api.ruleUseOf(model, procedure)));
  keepRuleUse(model, procedure, use);
  return use;
}

/** An edit shows at once. The shares out of edited decision points follow when a worker has sampled the model. */
export function useTransitions(model: Model, procedure: Procedure): Fallible & { transitions: Transition[] } {
  const known = useMemo(() => knownTransitions(model, procedure), [model, procedure]);
  const { answer, error, retry } = useAnswer(
    [model, procedure],
    known ? undefined : () => sampled(model, procedure),
  );
  const transitions = useMemo(
    () => known ?? transitionsGiven(model, procedure, () => answer ?? new Map()),
    [known, model, procedure, answer],
  );
  return { transitions, error, retry };
}
