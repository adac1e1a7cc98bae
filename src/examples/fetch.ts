// Playing fetch with a dog that will not give the ball back, after the MAGIC paper's first example.
import type { Log } from "../engine/log/log";
import { drawIndex, randomStream } from "../engine/stats/random";
import { type Script, syntheticLog } from "./synthetic-log";

const SECONDS = { "go-out": [5, 1], "throw-ball": [3, 1], "chase-dog": [9, 3], "go-in": [5, 1] } as const;

type Task = keyof typeof SECONDS;

/** The chances of 1, 2, 3 and 4 throws. */
const THROWS = [15, 30, 40, 15];

export function fetchLog(): Log {
  const random = randomStream(1, "fetch");
  const scripts = Array.from({ length: 60 }, (_, game): Script<Task> => {
    const throws = Array.from({ length: 1 + drawIndex(THROWS, random) }, (): Task[] =>
      random() < 0.1 ? ["throw-ball"] : ["throw-ball", "chase-dog"],
    );
    return { name: `game ${game + 1}`, tasks: ["go-out", ...throws.flat(), "go-in"] };
  });
  return syntheticLog(scripts, SECONDS, random);
}
