import { type ReactElement, useState } from "react";
import { switchHabit } from "../../../../engine/model/edit/habits";
import { type Habit, habitKey, isTentative } from "../../../../engine/model/habit";
import { habitEvidence, habitText, stepName } from "../../../../engine/model/habit-sentences";
import type { Model } from "../../../../engine/model/model";
import { capitalised, formatCount } from "../../../../engine/text";
import { Button } from "../../../controls/button";
import { Switch } from "../../../controls/fields/switch";
import { apply } from "../editing/apply";
import "./habits.css";

type Props = {
  model: Model;
  habits: Habit[];
  /** How many to show at first, and to add at each press. */
  page: number;
  /** Each says whose it is. */
  isNamed?: boolean;
};

export function HabitList({ model, habits, page, isNamed }: Props): ReactElement {
  const [most, setMost] = useState(page);
  return (
    <>
      <ul className="stack habits" data-off={model.habits?.isOff}>
        {habits.slice(0, most).map((habit) => (
          <li key={habitKey(habit)} data-off={habit.isOff}>
            <Switch
              isOn={!habit.isOff && !model.habits?.isOff}
              isDisabled={model.habits?.isOff}
              onChange={(isOn) => apply(`Switch a habit ${isOn ? "on" : "off"}`, switchHabit(habit, isOn))}
            >
              {isNamed && (
                <strong>
                  <bdi>{stepName(model, habit.node)}</bdi>:{" "}
                </strong>
              )}
              {habitText(model, habit)}
            </Switch>
            <p className="small soft">
              {capitalised(habitEvidence(habit))}.{isTentative(habit) && " This could be chance."}
            </p>
          </li>
        ))}
      </ul>
      {habits.length > most && (
        <Button size="small" variant="quiet" onPress={() => setMost(most + 4 * page)}>
          Show weaker habits ({formatCount(habits.length - most)})
        </Button>
      )}
    </>
  );
}
