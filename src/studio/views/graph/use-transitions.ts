import { useEffect, useMemo, useState } from "react";
import type { Model } from "../../../engine/model/model";
import type { Procedure } from "../../../engine/model/procedure";
import { keepRuleUse, knownRuleUse, type RuleUse } from "../../../engine/model/rule-use";
import { type Transition, transitionsGiven } from "../../../engine/model/transitions";
import { workerPort } from "../../../workers/job";
import type { RuleUseApi } from "../../../workers/rule-use-worker";

const sampler = workerPort<RuleUseApi>(
  () => new Worker(new URL("../../../workers/rule-use-worker.ts", import.meta.url), { type: "module" }),
);

/** Samples are drawn one at a time, so that those overtaken while they wait are never drawn. */
let queue: Promise<unknown> = Promise.resolve();

/** An edit shows at once. The shares out of edited decision points follow when a worker has sampled the model. */
export function useTransitions(model: Model, procedure: Procedure): Transition[] {
  const [latest, setLatest] = useState<RuleUse>(new Map());
  const [failure, setFailure] = useState<unknown>();
  const { transitions, isAwaited } = useMemo(() => {
    let isAwaited = false;
    const transitions = transitionsGiven(model, procedure, () => {
      const known = knownRuleUse(model, procedure);
      isAwaited = !known;
      return known ?? latest;
    });
    return { transitions, isAwaited };
  }, [model, procedure, latest]);

  useEffect(() => {
    if (!isAwaited) return;
    let isWanted = true;
    const work = async () => {
      if (!isWanted) return;
      const use =
        knownRuleUse(model, procedure) ?? (await sampler.run((api) => api.ruleUseOf(model, procedure)));
      keepRuleUse(model, procedure, use);
      if (isWanted) setLatest(new Map(use));
    };
    queue = queue.then(work).catch(setFailure);
    return () => {
      isWanted = false;
    };
  }, [isAwaited, model, procedure]);

  // The screen's boundary says what happened, and offers to try again.
  if (failure) throw failure;
  return transitions;
}
