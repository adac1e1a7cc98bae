// Gensim's kitchen: a cook, two controlled agents and a random one. Will the soup boil over while she is on the
// telephone? It is drawn by hand, and every duration is assumed.
import { blankModel, editedExit, newTask } from "../engine/model/edit/editing";
import type { Effect, State } from "../engine/model/effect";
import type { Input, InputId } from "../engine/model/input";
import type { Model } from "../engine/model/model";
import { END, type NodeId, nodeIdOf, type ProcedureNode, type Rule, START } from "../engine/model/procedure";
import { type Task, taskIdOf } from "../engine/model/task";
import { emptyProject, type Project } from "../engine/project/document/project";
import { defaultScenario } from "../engine/simulation/default-scenario";
import type { ObjectKind } from "../engine/simulation/scenario/object-kinds";
import { lognormalWith } from "../engine/stats/distribution";

const sets = (of: string | undefined, attribute: string, value: boolean): Effect => ({
  of,
  attribute,
  how: "set",
  value,
});
const ON: State = { attribute: "on", value: true };
const leftOn = (seconds: number, effect: Effect): Effect => ({
  ...effect,
  afterMs: seconds * 1000,
  while: ON,
});
const yesOrNo = (...names: string[]) => names.map((name) => ({ name, value: false }));

const KINDS: ObjectKind[] = [
  { id: "appliance", name: "Appliance", parents: [], attributes: yesOrNo("on"), reactions: [] },
  {
    id: "toaster",
    name: "Toaster",
    parents: ["appliance"],
    attributes: yesOrNo("toast ready"),
    reactions: [
      {
        when: { kind: "becomes", ...ON },
        effects: [
          leftOn(60, { ...sets(undefined, "toast ready", true), noise: "Pop!" }),
          leftOn(60, sets(undefined, "on", false)),
        ],
      },
    ],
  },
  {
    id: "cooker",
    name: "Cooker",
    parents: ["appliance"],
    attributes: yesOrNo("soup hot", "boiled over"),
    reactions: [
      {
        when: { kind: "becomes", ...ON },
        effects: [
          leftOn(90, sets(undefined, "soup hot", true)),
          leftOn(140, sets(undefined, "boiled over", true)),
        ],
      },
    ],
  },
  {
    id: "telephone",
    name: "Telephone",
    parents: [],
    attributes: yesOrNo("ringing"),
    reactions: [
      {
        when: { kind: "random", meanMs: 240_000 },
        effects: [{ ...sets(undefined, "ringing", true), noise: "Ring!" }],
      },
      {
        when: { kind: "becomes", attribute: "ringing", value: true },
        effects: [
          {
            ...sets(undefined, "ringing", false),
            afterMs: 45_000,
            while: { attribute: "ringing", value: true },
          },
        ],
      },
    ],
  },
];

const DECIDE = "what-needs-doing" as NodeId;
const node = (task: string) => nodeIdOf(taskIdOf(task));

type Chore = [
  name: string,
  place: string,
  pose: string,
  seconds: number,
  next: NodeId,
  effects?: Task["effects"],
];

const CHORES: Chore[] = [
  ["fetch soup and bread", "fridge", "reach", 10, node("put the soup on")],
  ["put the soup on", "cooker", "cook", 10, node("start the toaster"), [sets("cooker", "on", true)]],
  ["start the toaster", "toaster", "touch", 6, DECIDE, [sets("toaster", "on", true)]],
  [
    "wipe up the soup",
    "cooker",
    "wipe",
    50,
    DECIDE,
    [{ ...sets("cooker", "on", false), atStart: true }, sets("cooker", "boiled over", false)],
  ],
  [
    "answer the telephone",
    "desk",
    "talk",
    80,
    node("go back to the kitchen"),
    [{ ...sets("telephone", "ringing", false), atStart: true }],
  ],
  ["go back to the kitchen", "worktop", "stand", 2, DECIDE],
  ["turn the cooker off", "cooker", "touch", 3, DECIDE, [{ ...sets("cooker", "on", false), atStart: true }]],
  ["butter the toast", "toaster", "prepare", 20, DECIDE, [sets("toaster", "toast ready", false)]],
  ["wash up", "sink", "wash-hands", 20, DECIDE],
  ["eat", "dining-chair", "eat", 180, END, [{ ...sets("cooker", "soup hot", false), atStart: true }]],
];

/** `share` is how often it is taken to be so where there is no world to look at, as on the graph. */
const FACTS: [name: string, of: string, attribute: string, share: number][] = [
  ["soup boiled over", "cooker", "boiled over", 0.04],
  ["telephone ringing", "telephone", "ringing", 0.08],
  ["soup hot", "cooker", "soup hot", 0.2],
  ["cooker on", "cooker", "on", 0.78],
  ["toast ready", "toaster", "toast ready", 0.2],
];

/** Most urgent first: the task, and the inputs that must all be yes. */
const URGENCIES = [
  ["wipe up the soup", "soup boiled over"],
  ["answer the telephone", "telephone ringing"],
  ["turn the cooker off", "soup hot", "cooker on"],
  ["butter the toast", "toast ready"],
  ["wash up", "cooker on"],
];

function cookModel(): Model {
  const blank = blankModel();
  const tasks = CHORES.map(
    ([name, place, pose, seconds, , effects]): Task => ({
      ...newTask(taskIdOf(name), name),
      duration: { ms: lognormalWith(seconds * 1000, seconds * 300), origin: "assumed" },
      staging: { place, pose, origin: "edited" },
      effects,
    }),
  );
  const inputs = FACTS.map(
    ([name, of, attribute, share]): Input => ({
      id: name as InputId,
      name,
      type: "yesNo",
      source: {
        kind: "perceived",
        of,
        attribute,
        everyTime: true,
        fallback: {
          kind: "chances",
          chances: [
            { value: true, weight: share },
            { value: false, weight: 1 - share },
          ],
        },
      },
    }),
  );
  const rules = URGENCIES.map(
    ([task, ...needs]): Rule => ({
      id: task,
      when: needs.map((name) => ({
        left: { kind: "input", input: name as InputId },
        is: "=",
        right: { kind: "literal", value: true },
      })),
      exits: [editedExit(node(task))],
      origin: "edited",
    }),
  );
  const nodes: ProcedureNode[] = [
    { id: START, kind: "start", exits: [editedExit(node(CHORES[0][0]))] },
    ...CHORES.map(
      ([name, , , , next]): ProcedureNode => ({
        id: node(name),
        kind: "task",
        task: taskIdOf(name),
        exits: [editedExit(next)],
      }),
    ),
    { id: DECIDE, kind: "decision", name: "What needs doing?", rules, otherwise: [editedExit(node("eat"))] },
    { id: END, kind: "end" },
  ];
  return {
    ...blank,
    name: "Cook",
    tasks,
    inputs,
    procedures: [{ ...blank.procedures[0], name: "Soup and toast", nodes }],
  };
}

export function kitchenProject(): Project {
  const model = cookModel();
  const { site, scenario } = defaultScenario(model, "home");
  const cook = {
    ...scenario.cast[0],
    id: "cook",
    name: "Cook",
    role: "other" as const,
    figure: "adult" as const,
    metresPerSecond: 1.1,
    base: "desk",
  };
  const objects = [
    { id: "toaster", name: "Toaster", kind: "toaster", at: "toaster-1" },
    { id: "cooker", name: "Cooker", kind: "cooker", at: "cooker-1" },
    { id: "telephone", name: "Telephone", kind: "telephone", at: "desk-1" },
  ];
  return {
    ...emptyProject("kitchen"),
    models: [model],
    sites: [site],
    scenarios: [{ ...scenario, observationName: "Meal", cast: [cook], kinds: KINDS, objects }],
  };
}
