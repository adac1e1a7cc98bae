import type { Effect, Fact } from "../model/effect";
import { attributesOf, lineageOf } from "./kinds";
import type { Production } from "./run";

/** A sentence for each effect, reaction and perceived input that names an attribute which the scenario lacks. */
export function looseEnds({ scenario: { kinds, objects, cast }, models }: Production): string[] {
  const found = new Set<string>();
  function check(who: string, subjects: string[], facts: Fact[], outcome: string): void {
    for (const { of, attribute } of facts) {
      const owners = objects.filter(({ id }) => (of === undefined ? subjects.includes(id) : id === of));
      if (owners.some(({ kind }) => attributesOf(kinds, kind).some(({ name }) => name === attribute)))
        continue;
      found.add(`“${who}” needs “${attribute}”, which is not in this world, so ${outcome}.`);
    }
  }
  const factsIn = (effects: Effect[] = []): Fact[] =>
    effects.flatMap((each) => (each.while ? [each, each.while] : each));

  for (const [index, { subjects }] of cast.entries()) {
    for (const { name, effects } of models[index].tasks)
      check(name, subjects, factsIn(effects), "that effect is skipped");
    for (const { name, source } of models[index].inputs)
      if (source.kind === "perceived") check(name, subjects, [source], "its fallback is used");
  }
  for (const { id, kind } of objects) {
    for (const { name, reactions } of lineageOf(kinds, kind)) {
      const facts = reactions.flatMap(({ when, effects }) => [
        ...(when.kind === "becomes" ? [when] : []),
        ...factsIn(effects),
      ]);
      check(name, [id], facts, "that reaction is skipped");
    }
  }
  return [...found];
}
