// Compiled, never run: what a programmer's editor makes of the built package's types.
import { type Action, mineProject, type PlayedStep, script, World } from "understudy-studio/engine";

const wait: Action = { kind: "wait", ms: 1000 };
const waiter = script(function* () {
  yield [wait];
});
new World({ seed: 1 }).addAgent({ body: "nurse", processes: [waiter] });

export const steps: PlayedStep[] = mineProject([{ steps: [{ task: "enter" }] }]).run({ seed: 1 });

// @ts-expect-error A world needs a seed.
new World({});
