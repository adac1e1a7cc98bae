// Gives a model that was drawn by hand the shares and durations of some observations, and leaves its shape alone.
import { produce } from "immer";
import type { Log } from "../log/log";
import { corpusOf } from "../mining/corpus/corpus";
import { mineTasks } from "../mining/tasks";
import type { Model } from "../model/model";
import { exitLists } from "../model/procedure";
import { addTo, sum } from "../stats/summary";
import { vocabularyOf } from "./fit/vocabulary";
import { moveFinder } from "./move-steps";

/** `missing` are the observed tasks that the drawing lacks. */
export type Measured = { model: Model; missing: string[] };

/** A typed duration stays, and so does a list of exits with a locked share or that no observation came to. */
export function measureDrawing(drawn: Model, log: Log): Measured {
  const { logged } = vocabularyOf(drawn, log);
  const movesIn = moveFinder(drawn, log);
  const counts = new Map<string, number>();
  for (const observation of log.observationNames.keys())
    for (const { node, rule, to } of movesIn(observation)) addTo(counts, JSON.stringify([node, rule, to]));

  const model = produce(drawn, ({ tasks, procedures }) => {
    for (const { name, duration, wait, durationIncludesTravel } of mineTasks(corpusOf(log))) {
      const task = tasks.at(logged[log.taskNames.indexOf(name)]);
      if (task && task.duration.origin !== "edited" && duration.origin === "observed")
        Object.assign(task, { duration, durationIncludesTravel });
      if (task && task.wait.origin !== "edited" && wait.origin === "observed") task.wait = wait;
    }
    for (const node of procedures.flatMap(({ nodes }) => nodes)) {
      for (const [list, exits] of exitLists(node).entries()) {
        const rule = (node.kind === "decision" && node.rules[list]?.id) || null;
        const taken = exits.map(({ to }) => counts.get(JSON.stringify([node.id, rule, to])) ?? 0);
        if (sum(taken) === 0) continue;
        if (node.kind === "task") node.isMeasured = true;
        if (exits.some(({ locked }) => locked)) continue;
        for (const [e, exit] of exits.entries())
          Object.assign(exit, { weight: taken[e], count: taken[e], origin: "observed" });
      }
    }
  });
  return { model, missing: log.taskNames.filter((_, task) => logged[task] >= drawn.tasks.length) };
}
