import { drawIndex } from "../engine/stats/random";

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
