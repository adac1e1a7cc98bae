import { holds, type Operand } from "../../model/condition";
import type { Value } from "../../model/input";
import type { DecisionPoint } from "../../model/procedure";

/** Where an input's value came from. `guessed` is the fallback of one that was not perceived or not answered. */
type Provenance = "drawn" | "perceived" | "answered" | "guessed";

export type Reading = { value: Value | undefined; from?: Provenance };

/** A condition as it was found, by its place in its decision point. */
export type Reason = { rule: number; condition: number; held: boolean; left: Reading; right: Reading };

/** What settled a decision: the condition at which each earlier rule failed, then all of the chosen rule's. */
export function reasonsFor(
  { rules }: DecisionPoint,
  chosen: number,
  read: (operand: Operand) => Reading,
): Reason[] {
  const reasons: Reason[] = [];
  for (let rule = 0; rule < (chosen < 0 ? rules.length : chosen + 1); rule++) {
    for (const [condition, { left: a, is, right: b }] of rules[rule].when.entries()) {
      const [left, right] = [read(a), read(b)];
      const held = holds(left.value, is, right.value);
      if (rule === chosen || !held) reasons.push({ rule, condition, held, left, right });
      if (!held) break;
    }
  }
  return reasons;
}
