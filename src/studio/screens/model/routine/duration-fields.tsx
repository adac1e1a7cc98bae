import type { ReactElement } from "react";
import { clockText } from "../../../../engine/calendar";
import { USUAL_DURATIONS } from "../../../../engine/model/edit/behaviours";
import type { Behaviour } from "../../../../engine/model/routine";
import { Checkbox } from "../../../controls/fields/switch";
import { Section } from "../../../controls/section";
import { TimeAmount } from "../../../views/amounts/time-amount";
import { editBehaviour } from "../editing/routine-state";

type Props = { behaviour: Behaviour };

export function DurationFields({ behaviour: { id, durations, trigger } }: Props): ReactElement {
  const set = (next: Behaviour["durations"]) =>
    editBehaviour("Change duration", id, (draft) => {
      if (next) draft.durations = next;
      else delete draft.durations;
    });
  if (
    trigger.kind === "scheduled" &&
    trigger.slots.length > 0 &&
    trigger.slots.every(({ length }) => length)
  ) {
    return (
      <Section title="How long">
        <p className="small soft">Each slot says how long it lasts. Open one to change that.</p>
      </Section>
    );
  }
  return (
    <Section title="How long">
      {durations?.map(({ fromHour, ms }, index) => (
        <TimeAmount
          key={fromHour}
          label={
            durations.length > 1 ? `Typically, if begun from ${clockText(60 * fromHour)}` : "Typical duration"
          }
          value={ms}
          onCommit={(changed) => set(durations.with(index, { fromHour, ms: changed }))}
        />
      ))}
      <Checkbox isOn={!durations} onChange={(isOn) => set(isOn ? undefined : USUAL_DURATIONS)}>
        As long as the steps of its graph take
      </Checkbox>
    </Section>
  );
}
