// A player in a game of capture the flag. The MAGIC paper describes this model but its figures are our own.
import type { Log } from "../engine/log/log";
import { drawIndex, type Random, randomStream } from "../engine/stats/random";
import { syntheticLog } from "./synthetic-log";

const SECONDS = {
  Crouch: [3, 1],
  Duck: [2, 0.5],
  Idle: [3, 1],
  "Find health pack": [5, 2],
  Heal: [4, 1],
  "Find ammunition": [5, 2],
  Reload: [3, 1],
  Aim: [2, 1],
  Shoot: [2, 1],
  "Take cover": [4, 2],
  "Seize checkpoint": [8, 2],
  Win: [4, 1],
  Die: [4, 1],
} as const;

type Task = keyof typeof SECONDS;

type Branch = { tasks: Task[]; probability: number; ends?: boolean };

export const OPENINGS: Branch[] = [
  { tasks: ["Crouch"], probability: 0.6 },
  { tasks: ["Duck"], probability: 0.4 },
];

/** What follows Idle. Each branch returns to it, unless it ends the game. */
export const FROM_IDLE: Branch[] = [
  { tasks: ["Find health pack", "Heal"], probability: 0.2 },
  { tasks: ["Find ammunition", "Reload"], probability: 0.25 },
  { tasks: ["Aim", "Shoot", "Take cover"], probability: 0.35 },
  { tasks: ["Seize checkpoint", "Win"], probability: 0.12, ends: true },
  { tasks: ["Die"], probability: 0.08, ends: true },
];

export function playGame(random: Random): Task[] {
  const choose = (branches: Branch[]) => {
    const chances = branches.map((each) => each.probability);
    return branches[drawIndex(chances, random)];
  };
  let branch = choose(OPENINGS);
  const tasks = [...branch.tasks];
  while (!branch.ends) {
    branch = choose(FROM_IDLE);
    tasks.push("Idle", ...branch.tasks);
  }
  return tasks;
}

export function captureTheFlagLog(): Log {
  const random = randomStream(1, "capture-the-flag");
  const scripts = Array.from({ length: 500 }, (_, game) => ({
    name: `game ${game + 1}`,
    tasks: playGame(random),
  }));
  return syntheticLog(scripts, SECONDS, random);
}
