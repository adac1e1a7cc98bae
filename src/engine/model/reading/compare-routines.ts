import { listed } from "../../text";
import { editedFields } from "../merge/merge-fields";
import { type Behaviour, type Routine, type Slot, slotsIn } from "../routine";
import type { Change } from "./compare";

const WORDS: Partial<Record<keyof Behaviour, string>> = {
  name: "name",
  trigger: "when it happens",
  whileAsleep: "at night",
  onceAwake: "once awake at night",
  priority: "priority",
  interrupts: "what it interrupts",
  durations: "duration",
  isSleep: "counting as sleep",
  stopsForSchedule: "resuming",
};

/** The slots that a behaviour had, at times when it now has none. */
export function formerSlots(earlier: Routine | undefined, behaviour: Behaviour): Slot[] {
  const isKept = ({ opensMinute, widthMinutes }: Slot) =>
    slotsIn(behaviour).some((slot) => slot.opensMinute === opensMinute && slot.widthMinutes === widthMinutes);
  return slotsIn(earlier?.behaviours.find(({ id }) => id === behaviour.id)).filter((slot) => !isKept(slot));
}

export const changesTo = (before: Behaviour, behaviour: Behaviour): string[] =>
  editedFields(before, behaviour).flatMap((field) => WORDS[field] ?? []);

export function routineChanges(earlier: Routine | undefined, { behaviours }: Routine): Change[] {
  const old = earlier?.behaviours ?? [];
  return [
    ...behaviours.flatMap((behaviour): Change[] => {
      const { id, name } = behaviour;
      const before = old.find((each) => each.id === id);
      if (!before) return [{ kind: "added", behaviour: id, text: name }];
      const words = changesTo(before, behaviour);
      return words.length > 0 ? [{ kind: "changed", behaviour: id, text: `${name}: ${listed(words)}` }] : [];
    }),
    ...old
      .filter(({ id }) => !behaviours.some((each) => each.id === id))
      .map(({ id, name }): Change => ({ kind: "removed", behaviour: id, text: name })),
  ];
}
