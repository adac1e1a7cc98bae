import { randomStream } from "../engine/stats/random";
import { shuffledBy } from "./shuffled";

export const STAGES = {
  Arriving: ["knock", "enter", "greet"],
  Checking: ["pulse", "pressure", "temperature", "oxygen"],
  Treating: ["draw up", "swab", "inject", "dress"],
  Leaving: ["bin", "wash", "leave"],
};

/** Visits in four stages. The checks come in any order, and some are taken again; the rest keep their order. */
export function stagedVisits(count = 60, seed = 1) {
  const random = randomStream(seed);
  const shuffled = shuffledBy(random);
  const again = (chance, tasks) => (random() < chance ? tasks : []);
  return Array.from({ length: count }, () => [
    ...STAGES.Arriving,
    ...shuffled(STAGES.Checking),
    ...again(0.6, shuffled(STAGES.Checking).slice(0, 3)),
    ...["draw up", "swab", ...again(0.5, ["swab"]), "inject"],
    ...again(0.4, ["draw up", "swab", "inject"]),
    ...["dress", "bin", ...again(0.8, ["wash"]), "leave"],
    ...again(0.3, ["wash"]),
  ]);
}

export const stageOf = (task) => Object.keys(STAGES).find((stage) => STAGES[stage].includes(task));

/** With a column that gives each step the value `value(task, visit)`. */
export function withColumn(log, name, value) {
  const values = [""];
  const codes = Uint32Array.from(log.tasks, (task, step) => {
    const text = value(
      log.taskNames[task],
      log.offsets.findLastIndex((offset) => offset <= step),
    );
    return values.includes(text) ? values.indexOf(text) : values.push(text) - 1;
  });
  return { ...log, attributes: [...log.attributes, { name, values, codes }] };
}
