import type { ReactNode } from "react";
import { type CSSProperties, type ReactElement, useRef } from "react";
import { addSlot } from "../../../../engine/model/edit/behaviours";
import { type Behaviour, type Routine, TRIGGER_KINDS } from "../../../../engine/model/routine";
import { behaviourColour } from "../../../views/days/colours";
import { frequencyText, KIND_NAMES } from "../../../views/days/words";
import { editBehaviour, selectBehaviour, useRoutineEditor } from "../editing/routine-state";
import { SlotBlock } from "./slot-block";

const HINTS = {
  scheduled: "starts within a slot: drag it, or its edges",
  recurring: "comes round again while awake: taller is likelier",
  "spare-time": "fills time with nothing else to do",
};

/** Every behaviour on one 24-hour scale. `timesADay` is in the routine's order. */
export function Band({ routine, timesADay }: { routine: Routine; timesADay?: number[] }): ReactNode {
  const kinds = TRIGGER_KINDS.filter((kind) =>
    routine.behaviours.some(({ trigger }) => trigger.kind === kind),
  );
  return kinds.map((kind) => (
    <section key={kind} aria-label={KIND_NAMES[kind]}>
      <h3 className="band-heading">
        {KIND_NAMES[kind]} <span className="soft">{HINTS[kind]}</span>
      </h3>
      {routine.behaviours.map(
        (behaviour, index) =>
          behaviour.trigger.kind === kind && (
            <Row key={behaviour.id} behaviour={behaviour} timesADay={timesADay?.[index]} />
          ),
      )}
    </section>
  ));
}

function Row({ behaviour, timesADay }: { behaviour: Behaviour; timesADay?: number }): ReactElement {
  const { id, name, trigger, whileAsleep, onceAwake } = behaviour;
  const isSelected = useRoutineEditor((state) => state.behaviour === id);
  const track = useRef<HTMLDivElement>(null);
  return (
    <div
      className="day-row band-row"
      data-selected={isSelected}
      style={{ "--colour": behaviourColour(behaviour) } as CSSProperties}
    >
      <button
        type="button"
        className="row band-name"
        aria-pressed={isSelected}
        onClick={() => selectBehaviour(id)}
      >
        <span className="swatch" />
        <span className="grow" title={name}>
          {name}
        </span>
        <small className="soft">{timesADay !== undefined && frequencyText(timesADay)}</small>
      </button>
      {/* biome-ignore lint/a11y: a short cut for the pointer; the name selects and the panel adds slots */}
      <div
        ref={track}
        className="day-track"
        onClick={({ target }) => target === track.current && selectBehaviour(id)}
        onDoubleClick={({ target, currentTarget, nativeEvent }) => {
          if (target !== currentTarget || trigger.kind !== "scheduled") return;
          const hour = Math.round((24 * nativeEvent.offsetX) / currentTarget.clientWidth);
          editBehaviour("Add slot", id, addSlot(60 * (hour - 1)));
          selectBehaviour(id, trigger.slots.length);
        }}
      >
        {trigger.kind === "scheduled" && trigger.slots.length === 0 && (whileAsleep || onceAwake) ? (
          <small className="soft band-note">Only as a break in her sleep</small>
        ) : trigger.kind === "scheduled" ? (
          [...trigger.slots.entries()].map(([index, slot]) => (
            <SlotBlock key={index} behaviour={behaviour} slot={slot} index={index} track={track} />
          ))
        ) : (
          <Strips
            hours={[trigger.rate.hourly, ...(trigger.rate.weekendHourly ? [trigger.rate.weekendHourly] : [])]}
          />
        )}
      </div>
    </div>
  );
}

/** Weekdays above and weekends below, where they differ. */
function Strips({ hours }: { hours: (number[] | undefined)[] }): ReactElement {
  const strips = hours.map((weights) => weights ?? new Array<number>(24).fill(1));
  const highest = Math.max(2, ...strips.flat());
  return (
    <svg className="band-strips" viewBox={`0 0 24 ${strips.length}`} preserveAspectRatio="none" aria-hidden>
      <path
        d={strips
          .flatMap((weights, row) =>
            weights.map(
              (weight, hour) => `M${hour + 0.04} ${row + 1}h.92v${(-0.95 * weight) / highest}h-.92z`,
            ),
          )
          .join("")}
      />
    </svg>
  );
}
