// Gensim's two lesser classes of agent, as processes. They reach the world in the same way as any other.
import { draw } from "../stats/distribution";
import type { Action, Mind, Process } from "./agent";
import type { Value } from "./frames";
import { type Reference, SELF } from "./references";

/**
 * A controlled agent, such as a toaster: it does nothing until an attribute of its body, or of what it `watches`,
 * is seen to take another value. Its first sight of an attribute counts as a change.
 */
export function controlled(
  react: (attribute: string, value: Value, mind: Mind) => readonly Action[],
  watches: Reference = SELF,
): Process {
  let lastSeen: ReadonlyMap<string, Value> | undefined;
  return {
    wake(percepts, mind) {
      const actions: Action[] = lastSeen ? [] : [{ kind: "look", object: watches, keep: true }];
      lastSeen ??= new Map();
      const seen = percepts.flatMap((percept) => (percept.kind === "seen" ? percept.objects : []));
      for (const { attributes } of seen) {
        for (const [attribute, value] of attributes) {
          if (lastSeen.get(attribute) !== value) actions.push(...react(attribute, value, mind));
        }
        lastSeen = attributes;
      }
      return actions;
    },
  };
}

/** A random agent, such as a draught: it acts at the moments of a Poisson process, `meanMs` apart on average. */
export function atRandom(
  meanMs: number,
  act: (mind: Mind) => readonly Action[],
  random?: () => number,
): Process {
  let hasBegun = false;
  return {
    wake(percepts, mind) {
      if (hasBegun && !percepts.some(({ kind }) => kind === "timer")) return [];
      const actions = hasBegun ? act(mind) : [];
      hasBegun = true;
      const ms = draw({ family: "exponential", scale: meanMs }, random ?? mind.random);
      return [...actions, { kind: "wait", ms }];
    },
  };
}
