// What a researcher would add to the mined game of fetch: a ball, a dog, and a rule about who has the ball.
import { produce } from "immer";
import { editedExit } from "../engine/model/edit/editing";
import type { Effect } from "../engine/model/effect";
import type { InputId } from "../engine/model/input";
import type { Model } from "../engine/model/model";
import { nodeIdOf, nodeOf } from "../engine/model/procedure";
import { type Task, taskIdOf } from "../engine/model/task";
import type { Project } from "../engine/project/document/project";
import { HELD_BY, type ObjectKind } from "../engine/simulation/scenario/object-kinds";

const [OWNER, DOG, NOBODY] = ["Owner", "Dog", "nobody"];
const [THROW, CHASE] = ["throw-ball", "chase-dog"].map(taskIdOf);
const HOLDER = "who-has-the-ball" as InputId;

const heldBy = (value: string) => ({ of: "ball", attribute: HELD_BY, value });
const passes = (from: string, to: string): Effect => ({ ...heldBy(to), how: "set", while: heldBy(from) });

const KINDS: ObjectKind[] = [
  { id: "ball", name: "Ball", parents: [], attributes: [{ name: HELD_BY, value: OWNER }], reactions: [] },
  {
    id: "dog",
    name: "Dog",
    parents: [],
    attributes: [],
    reactions: [
      { when: { kind: "becomes", ...heldBy(NOBODY) }, goes: "lawn", effects: [passes(NOBODY, DOG)] },
      {
        when: { kind: "becomes", ...heldBy(DOG) },
        chance: 0.25,
        goes: "outside",
        effects: [passes(DOG, OWNER)],
      },
      { when: { kind: "becomes", ...heldBy(OWNER) }, goes: "outside", effects: [] },
    ],
  },
];

const EFFECTS: Record<string, Task["effects"]> = {
  [THROW]: [{ ...passes(OWNER, NOBODY), atStart: true, afterMs: 300 }],
  [CHASE]: [{ ...heldBy(OWNER), how: "set" }],
};

function decideByTheBall({ tasks, inputs, procedures: [procedure] }: Model): void {
  const point = procedure.nodes.find((node) => node.kind === "decision");
  const thrown = nodeOf(procedure, THROW);
  if (!point || thrown?.kind !== "task") throw new Error("The game of fetch was mined without its loop.");
  for (const task of tasks) if (task.id in EFFECTS) task.effects = EFFECTS[task.id];
  // With no world to look at, the dog keeps the ball as often as it was seen to.
  const chances = thrown.exits.map(({ to, weight }) => ({ value: to === point.id ? OWNER : DOG, weight }));
  inputs.push({
    id: HOLDER,
    name: "who has the ball",
    type: "choice",
    choices: [OWNER, DOG, NOBODY],
    source: {
      kind: "perceived",
      of: "ball",
      attribute: HELD_BY,
      everyTime: true,
      fallback: { kind: "chances", chances },
    },
  });
  point.name = "Who has the ball?";
  // Chases now pass through the decision point too, so it counts throws.
  point.rules[0].when[0].left = { kind: "times", task: THROW };
  point.rules[0].origin = "edited";
  point.rules.unshift({
    id: "added:1",
    when: [
      { left: { kind: "previous", back: 1 }, is: "=", right: { kind: "literal", value: THROW } },
      { left: { kind: "input", input: HOLDER }, is: "!=", right: { kind: "literal", value: OWNER } },
    ],
    exits: [editedExit(nodeIdOf(CHASE))],
    origin: "edited",
  });
  thrown.exits = [editedExit(point.id)];
}

export function withDogAndBall(project: Project): Project {
  return produce(project, ({ models: [model], scenarios: [scenario] }) => {
    decideByTheBall(model);
    scenario.kinds = KINDS;
    scenario.objects = [
      { id: "ball", name: "Ball", kind: "ball", at: "daisies-1", figure: "ball" },
      { id: "dog", name: DOG, kind: "dog", at: "kennel-1", figure: "dog" },
    ];
  });
}
