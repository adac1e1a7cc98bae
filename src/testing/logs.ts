import { logFromObservations } from "../engine/log/from-observations";
import { getOrInsert, memoised } from "../engine/maps";
import { mine } from "../engine/mining/mine";
import { DEFAULT_SETTINGS } from "../engine/model/mining-record";
import { sampleObservations } from "../engine/model/play/sample";
import { describeModel } from "../engine/model/reading/describe";

/** Each observation is "a b c", a list of tasks, or `{ tasks, ...attributes }`. */
export function logOf(observations) {
  return logFromObservations(
    observations.map((each, index) => {
      const { tasks, ...attributes } = each.tasks ? each : { tasks: each };
      return {
        name: String(index + 1),
        steps: (typeof tasks === "string" ? tasks.split(" ") : tasks).map((task) => ({ task })),
        attributes: new Map(Object.entries(attributes).map(([name, value]) => [name, String(value)])),
      };
    }),
    "none",
  );
}

const modelsOf = memoised(() => new Map());

/** A log is mined once for each of its settings, however many tests ask. */
export function mined(log, settings = {}) {
  const read = Array.isArray(log) ? logOf(log) : log;
  return getOrInsert(modelsOf(read), JSON.stringify(settings), () =>
    mine(read, { ...DEFAULT_SETTINGS, ...settings }),
  );
}

export const probability = (model, from, to) =>
  describeModel(model).transitions.find((each) => each.from === from && each.to === to)?.probability ?? 0;

/** Each decision point's cycles, as sorted "a+b" strings. */
export const cyclesOf = (model) =>
  describeModel(model).decisionPoints.map((point) =>
    point.cycles.map((cycle) => cycle.toSorted().join("+")).sort(),
  );

export const sequencesOf = (model, count = 1000) =>
  [...sampleObservations(model, { count, seed: 1, timed: false })].map(({ steps }) =>
    steps.map(({ task }) => task.name),
  );

export const timesIn = (sequence, task) => sequence.filter((each) => each === task).length;
