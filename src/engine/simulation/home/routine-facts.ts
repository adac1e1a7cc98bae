// What an incident needs to know of a routine. Behaviours are told apart by where they are done, not by their names.

import type { Model } from "../../model/model";
import type { Place } from "../../site/places";

/** Indexes of the behaviours that have a step at this kind of place. */
export function behavioursAt({ routine, procedures, tasks }: Model, place: Place): number[] {
  const there = new Set(tasks.filter(({ staging }) => staging.place === place).map(({ id }) => id));
  const goesThere = (id: string) =>
    procedures.some(
      (each) => each.id === id && each.nodes.some((node) => node.kind === "task" && there.has(node.task)),
    );
  return (routine?.behaviours ?? []).flatMap(({ id }, index) => (goesThere(id) ? index : []));
}
