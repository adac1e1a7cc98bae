import { getOrInsert } from "../engine/maps";
import { DrawnInputs } from "../engine/model/play/drawn-inputs";
import { sampleObservations } from "../engine/model/play/sample";
import { startWalk } from "../engine/model/play/stepper";
import { tuned } from "../engine/model/play/tuning";
import { playWithoutWorld } from "../engine/model/play/without-world";
import { randomStream } from "../engine/stats/random";
import { addTo, frequencies } from "../engine/stats/summary";

/** By `keyOf` a step: how often it is done in one observation, with the standard error of that. */
export function frequenciesIn(model, count, keyOf = ({ task }) => task.name) {
  const [sums, squares] = [new Map(), new Map()];
  for (const { steps } of sampleObservations(model, { count, seed: 11, timed: false })) {
    for (const [key, times] of frequencies(steps.map(keyOf))) {
      addTo(sums, key, times);
      addTo(squares, key, times * times);
    }
  }
  const summary = (key) => {
    const mean = sums.get(key) / count;
    return { mean, error: Math.sqrt(Math.max(0, squares.get(key) / count - mean * mean) / count) };
  };
  return new Map([...sums.keys()].map((key) => [key, summary(key)]));
}

/** The keys of `before` whose frequency has moved by more than chance. */
export function moved(before, after) {
  return [...before].flatMap(([key, was]) => {
    const now = after.get(key) ?? { mean: 0, error: 0 };
    const isMoved = Math.abs(now.mean - was.mean) > 4.5 * Math.hypot(was.error, now.error) + 0.002;
    return isMoved ? `${key}: ${was.mean} to ${now.mean}` : [];
  });
}

/** By node, and then by node, how often runs went from one to the other. Only for a model with one procedure. */
export function movesTaken(edited, count) {
  const model = tuned(edited);
  const taken = new Map();
  for (let seed = 0; seed < count; seed++) {
    const path = randomStream(seed, "moves");
    let at = "start";
    const circumstances = { inputs: new DrawnInputs(model, path), path, clockMinutes: () => 540 };
    playWithoutWorld(startWalk(model), circumstances, ({ decisions, node = "end" }) => {
      for (const to of [...decisions.map((decision) => decision.node), node]) {
        addTo(
          getOrInsert(taken, at, () => new Map()),
          to,
        );
        at = to;
      }
    });
  }
  return taken;
}
