// The model that another study of the same size might have given, drawn from the counts behind each of its numbers.
import { draw, lognormalWith, mean, quantile } from "../../stats/distribution";
import { variance } from "../../stats/intervals";
import type { Random } from "../../stats/random";
import { average } from "../../stats/summary";
import type { Totals } from "../group";
import type { Model } from "../model";
import { playObservations } from "../play/observations";
import type { Timing } from "../task";
import { reweighed, withTimings } from "./as-group";
import { exitKey, withExits } from "./fit-group";

const GRID = Array.from({ length: 60 }, (_, point) => (point + 0.5) / 60);
/** One or two steps cannot show how much a task varies. Half its mean is usual. */
const LEAST_SPREAD = { steps: 3, share: 0.5 };
const OBSERVATIONS_PLAYED = 300;

/** The variance of a mean, over its square. */
function doubtOf({ ms, count = 0 }: Timing): number {
  if (count === 0 || !(mean(ms) > 0)) return 0;
  const values = GRID.map((p) => quantile(ms, p));
  const spread = variance(values) / (average(values) * average(values)) || 0;
  return Math.max(spread, count < LEAST_SPREAD.steps ? LEAST_SPREAD.share * LEAST_SPREAD.share : 0) / count;
}

/** Slow people are slow at everything, so whole observations vary more than their steps account for. */
function doubtOfPace(model: Model, { ms, observations }: Totals): number {
  if (!ms) return 0;
  const lengths = Array.from(
    playObservations(model, { count: OBSERVATIONS_PLAYED, seed: 0 }),
    ({ steps }) => steps.at(-1)?.endMs ?? 0,
  );
  return Math.max(0, ms.deviation * ms.deviation - variance(lengths)) / (ms.mean * ms.mean * observations);
}

/**
 * Shares and tables get a Bayesian bootstrap, and mean durations their standard errors. What was typed stays as it is.
 * Every variance is multiplied by `gain`. `stream` gives each number a chance of its own, whichever model holds it.
 */
export function ofAnotherStudy(
  model: Model,
  totals: Totals | undefined,
  gain: number,
  stream: (key: string) => Random,
): Model {
  const recounted = (count: number | undefined, key: string) =>
    count
      ? Math.max(1e-9, draw({ family: "gamma", shape: count / gain, scale: gain / count }, stream(key)))
      : 1;
  const retimed = (doubt: number, key: string) =>
    doubt > 0 ? draw(lognormalWith(1, Math.sqrt(gain * doubt)), stream(key)) : 1;
  const pace = totals ? retimed(doubtOfPace(model, totals), "pace") : 1;
  const moved = withExits(model, (exits, list) =>
    reweighed(exits, (exit) => ({
      ...exit,
      weight: exit.weight * recounted(exit.count, exitKey(list, exit.aim ?? exit.to)),
    })),
  );
  return {
    ...withTimings(moved, (task, of) => ({
      factor: task[of].count ? pace * retimed(doubtOf(task[of]), `${task.id} ${of}`) : 1,
    })),
    inputTables: model.inputTables.map(({ inputs, rows }) => ({
      inputs,
      rows: rows.map(({ values, count }) => ({
        values,
        count: count * recounted(count, JSON.stringify([inputs, values])),
      })),
    })),
  };
}
