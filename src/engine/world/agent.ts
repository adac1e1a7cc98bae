// All that passes between an agent and the world.
import type { Random } from "../stats/random";
import type { Attributes, Frames, Value } from "./frames";
import type { Reference } from "./references";

/** An object as it looked: a copy, which does not change when the object does. */
export type Sighting = {
  name: string;
  className: string;
  /** Its class, then every ancestor. */
  lineage: readonly string[];
  attributes: ReadonlyMap<string, Value>;
};

export type Percept =
  | { kind: "timer" }
  | { kind: "seen"; objects: Sighting[] }
  | { kind: "done"; action: string; intention: unknown }
  | { kind: "failed"; action: string; intention: unknown; reason: string }
  | { kind: "signal"; name: string; from: string }
  | { kind: "message"; from: string; content: Value | Attributes };

export type Action =
  /** One of the domain's actions. The intention returns with the outcome, and nobody else sees it. */
  | { kind: "act"; name: string; object?: Reference; with?: readonly Value[]; intention?: unknown }
  /** Sets this process's one timer, in place of any earlier one. `Infinity` clears it. */
  | { kind: "wait"; ms: number }
  /** `as` files what is seen under a private name. `keep` looks again at each visible change, until `keep: false`. */
  | { kind: "look"; object: Reference; as?: string; keep?: boolean }
  /** All around, without a direction. */
  | { kind: "scan"; direction?: Value }
  | { kind: "tell"; to: string; content: Value | Attributes }
  /** Asks for another step of reasoning. */
  | { kind: "think" };

export type Mind = {
  readonly nowMs: number;
  /** What the agent takes an object's attribute to be. */
  knows(object: string, attribute: string): Value | undefined;
  /** The agent's own stream from the world's seed: uniform on [0, 1). */
  readonly random: Random;
};

/** One strand of an agent's reasoning. It is first woken with no percepts. */
export type Process = {
  wake(percepts: readonly Percept[], mind: Mind): readonly Action[];
  /** How many steps of reasoning it gets in a cycle; 1 unless given. */
  slice?: number;
};

export type AgentDefinition = {
  /** The name of the object that is its body. */
  body: string;
  processes: readonly Process[];
  /** Where what it sees is filed: a hierarchy of its own (the default) or a shared one. `"world"` knows the truth. */
  beliefs?: Frames | "world";
  /** The most objects that it sees, and the most signals that it hears, at once. */
  bandwidth?: number;
  /** Picks and orders what a scan notices from all that is in sight, which comes nearest first. */
  notice?: (inSight: Sighting[]) => Sighting[];
};

/** Yields actions, and is resumed with percepts. */
export type Script<Result = void> = Generator<readonly Action[], Result, readonly Percept[]>;

/** A process written as a sequence. */
export function script(play: (mind: Mind) => Script, slice?: number): Process {
  let playing: Script | undefined;
  return {
    slice,
    wake(percepts, mind) {
      playing ??= play(mind);
      return playing.next(percepts).value ?? [];
    },
  };
}

function answers(percept: Percept, action: Action): boolean {
  if (percept.kind === "timer") return action.kind === "wait";
  if (percept.kind === "seen") return action.kind === "look" || action.kind === "scan";
  return "action" in percept && percept.action === (action.kind === "act" ? action.name : action.kind);
}

/** Commits an act, a wait, a look or a scan and returns its outcome, passing over whatever else comes first. */
export function* outcomeOf(action: Exclude<Action, { kind: "tell" | "think" }>): Script<Percept> {
  for (let percepts = yield [action]; ; percepts = yield []) {
    for (const percept of percepts) if (answers(percept, action)) return percept;
  }
}
