import { createReadStream } from "node:fs";
import Papa from "papaparse";

/**
 * The least that any import built on Papa Parse must do with a file from `writeSyntheticSteps`: stream it in
 * chunks, number the visits and tasks, parse both times and count which task follows which. It keeps no steps.
 */
export function barePapaPass(path: string): Promise<{ steps: number; pairs: number; busyMs: number }> {
  const visits = new Map<string, number>();
  const tasks = new Map<string, number>();
  const pairs = new Map<number, number>();
  const numbered = (known: Map<string, number>, text: string): number => {
    let number = known.get(text);
    if (number === undefined) {
      number = known.size;
      known.set(text, number);
    }
    return number;
  };
  let [steps, busyMs, lastVisit, lastTask] = [-1, 0, -1, -1];
  return new Promise((resolve, reject) => {
    Papa.parse<string[]>(createReadStream(path, "utf8"), {
      delimiter: ",",
      chunk({ data }) {
        for (const row of data) {
          if (row.length < 4 || steps++ < 0) continue;
          const visit = numbered(visits, row[0]);
          const task = numbered(tasks, row[1]);
          busyMs += Date.parse(row[3]) - Date.parse(row[2]);
          const pair = lastTask * 1000 + task;
          if (visit === lastVisit) pairs.set(pair, (pairs.get(pair) ?? 0) + 1);
          lastVisit = visit;
          lastTask = task;
        }
      },
      complete: () => resolve({ steps, pairs: pairs.size, busyMs }),
      error: reject,
    });
  });
}
