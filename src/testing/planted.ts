import { drawIndex } from "../engine/stats/random";
import { shuffledBy } from "./shuffled";

export const repeated = (times, items) => Array.from({ length: times }, () => items).flat();

/** Each step changes places with the next with this chance. */
export function transposed(tasks, chance, random) {
  const moved = [...tasks];
  for (let i = 0; i + 1 < moved.length; i++)
    if (random() < chance) moved.splice(i++, 2, moved[i], moved[i - 1]);
  return moved;
}

/** Draws observations from a random Markov chain that only goes forwards. */
export function chainWalk(size, random) {
  const weights = Array.from({ length: size }, (_, from) =>
    Array.from({ length: size + 1 }, (_, to) => (to > from && to <= from + 3 ? 0.05 + random() : 0)),
  );
  return () => {
    const tasks = [];
    for (let at = 0; at < size; at = drawIndex(weights[at], random)) tasks.push(`t${at}`);
    return tasks;
  };
}

/**
 * Visits with plenty for habits to know: steps that come once in any order, tests that go in twos, gloves that come off
 * only if they went on, and a column that decides one step and tilts another.
 */
export function busyVisits(count, random) {
  const shuffled = shuffledBy(random);
  const maybe = (chance, ...tasks) => (random() < chance ? tasks : []);
  return Array.from({ length: count }, () => {
    const [isIv, isolation, gloves] = [random() < 0.4, random() < 0.3, random() < 0.5];
    const tests = Array.from({ length: 1 + drawIndex([5, 3, 2], random) }, () =>
      shuffled(["swab", "bloods"]),
    );
    const care = shuffled([
      ...tests,
      ["look"],
      ["ask"],
      maybe(isIv ? 0.8 : 0.15, "flush"),
      maybe(0.4, "turn"),
    ]);
    const tasks = [
      "enter",
      ...maybe(isolation ? 0.95 : 0.05, "apron"),
      "greet",
      ...shuffled(["wash", "tray", "light", ...maybe(Number(gloves), "gloves on")]),
      ...care.flat(),
      ...shuffled(["note", ...maybe(Number(gloves), "gloves off"), ...maybe(0.5, "tidy")]),
      "leave",
    ];
    return { tasks, "care type": isIv ? "IV" : "basic", isolation: isolation ? "yes" : "no" };
  });
}
