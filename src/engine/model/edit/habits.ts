// Switching habits off and on. They stay in the model either way, with their evidence.
import { type Habit, habitKey } from "../habit";
import { type Edit, editing } from "./editing";

function switched(holder: { isOff?: boolean } | undefined, isOn: boolean): void {
  if (holder && isOn) delete holder.isOff;
  else if (holder) holder.isOff = true;
}

export function switchHabit(habit: Pick<Habit, "node" | "when">, isOn: boolean): Edit {
  const key = habitKey(habit);
  return editing((_, { habits }, before) =>
    switched(habits?.list[before.habits?.list.findIndex((each) => habitKey(each) === key) ?? -1], isOn),
  );
}

/** Each keeps its own switch for when they are on again. */
export function switchAllHabits(isOn: boolean): Edit {
  return editing((_, { habits }) => switched(habits, isOn));
}
