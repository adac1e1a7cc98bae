import type { ReactElement } from "react";
import { letInterrupt } from "../../../../engine/model/edit/behaviours";
import { type Behaviour, mayInterrupt } from "../../../../engine/model/routine";
import { listed } from "../../../../engine/text";
import { NumberField } from "../../../controls/fields/number-field";
import { Checkbox } from "../../../controls/fields/switch";
import { Section } from "../../../controls/section";
import { apply } from "../editing/apply";
import { setBehaviour } from "../editing/routine-state";

type Props = { behaviour: Behaviour; all: Behaviour[] };

export function InterruptionFields({ behaviour, all }: Props): ReactElement {
  const { id } = behaviour;
  const others = all.filter((other) => other.id !== id);
  const interrupters = others.filter(
    (other) =>
      mayInterrupt(other, behaviour) || (behaviour.isSleep && (other.whileAsleep || other.onceAwake)),
  );
  return (
    <Section title="Interruptions">
      <div className="field-inline">
        <NumberField
          label="Priority: of those waiting, the highest goes first"
          min={0}
          max={1000}
          value={behaviour.priority}
          onCommit={(priority) => setBehaviour("Change priority", id, { priority })}
        />
      </div>
      <fieldset className="field-pair interrupt-list">
        <legend className="field-label">It may interrupt</legend>
        {others.map((other) => (
          <Checkbox
            key={other.id}
            isOn={mayInterrupt(behaviour, other)}
            onChange={(may) => apply("Change interruptions", letInterrupt(id, other.id, may))}
          >
            {other.name}
          </Checkbox>
        ))}
      </fieldset>
      <p className="small soft">
        {interrupters.length === 0
          ? "Nothing interrupts it."
          : `${listed(interrupters.map(({ name }) => name))} may interrupt it.`}
      </p>
      <Checkbox
        isOn={!behaviour.stopsForSchedule}
        onChange={(resumes) => setBehaviour("Change resuming", id, { stopsForSchedule: !resumes })}
      >
        Resumes after a scheduled behaviour
      </Checkbox>
      <Checkbox
        isOn={!!behaviour.isSleep}
        onChange={(isSleep) => setBehaviour("Change sleep", id, { isSleep })}
      >
        Counts as sleep
      </Checkbox>
    </Section>
  );
}
