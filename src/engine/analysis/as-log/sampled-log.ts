import { logFromObservations, type Observation } from "../../log/from-observations";
import type { Log } from "../../log/log";
import type { Model } from "../../model/model";
import { sampleObservations } from "../../model/play/sample";
import { valueText } from "../../model/sentences";

/** Observations of a model as a log, with the inputs that were drawn as its attributes. */
export function sampledLog(model: Model, options: { count: number; seed: number }): Log {
  function* observations(): Generator<Observation> {
    let number = 0;
    for (const { inputs, steps } of sampleObservations(model, options)) {
      yield {
        name: String(++number),
        steps: steps.map(({ task, startMs, endMs }) => ({ task: task.name, startMs, endMs })),
        attributes: new Map(model.inputs.map(({ id, name }) => [name, valueText(inputs.get(id) ?? "")])),
      };
    }
  }
  return logFromObservations(observations(), "elapsed");
}
