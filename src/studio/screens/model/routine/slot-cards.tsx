import { Plus, Split } from "lucide-react";
import type { ReactElement } from "react";
import { clockText } from "../../../../engine/calendar";
import { addSlot, changeSlot } from "../../../../engine/model/edit/behaviours";
import { endingAt, usualTimes, withEdgeAt, withLengthKind } from "../../../../engine/model/edit/slots";
import type { Behaviour, Slot } from "../../../../engine/model/routine";
import { Button, DeleteButton } from "../../../controls/button";
import { ClockField } from "../../../controls/fields/clock-field";
import { ShareField } from "../../../controls/fields/number-field";
import { optionsFrom, Select } from "../../../controls/fields/select";
import { notify } from "../../../state/messages/messages";
import { TimeAmount } from "../../../views/amounts/time-amount";
import { DAY_NAMES, slotSummary, slotTimes } from "../../../views/days/words";
import { editBehaviour, selectBehaviour, useRoutineEditor } from "../editing/routine-state";
import { Card } from "../inspector/card";

const LENGTH_OPTIONS = optionsFrom({ usual: "As usual", for: "Its own time", until: "Until…" });

export function SlotCards({ behaviour, slots }: { behaviour: Behaviour; slots: Slot[] }): ReactElement {
  const open = useRoutineEditor((state) => state.slot);
  function add(): void {
    const last = slots.at(-1);
    editBehaviour("Add slot", behaviour.id, addSlot(last ? last.opensMinute + last.widthMinutes + 120 : 600));
    selectBehaviour(behaviour.id, slots.length);
  }
  return (
    <>
      {[...slots.entries()].map(([index, slot]) => (
        <Card
          key={index}
          title={slotTimes(slot)}
          summary={slotSummary(behaviour, slot)}
          isOpen={open === index}
          onToggle={() => selectBehaviour(behaviour.id, open === index ? undefined : index)}
        >
          <SlotFields behaviour={behaviour} slot={slot} index={index} />
        </Card>
      ))}
      <div>
        <Button size="small" variant="quiet" icon={Plus} onPress={add}>
          Add a slot
        </Button>
      </div>
    </>
  );
}

type SlotFieldsProps = { behaviour: Behaviour; slot: Slot; index: number };

function SlotFields({ behaviour, slot, index }: SlotFieldsProps): ReactElement {
  const { opensMinute, widthMinutes, length } = slot;
  const set = (label: string, ...slots: Slot[]) =>
    editBehaviour(label, behaviour.id, changeSlot(index, ...slots));
  const usual = usualTimes(behaviour, slot);
  function endAt(minute: number): void {
    const changed = endingAt(behaviour, slot, minute);
    if (changed) set("Change end", changed);
    else
      notify(
        `It cannot end at ${clockText(minute)}, since it usually starts at ${clockText(opensMinute + usual.start)}. Move its start first.`,
      );
  }
  return (
    <>
      <div className="field-pair">
        <ClockField
          label="Starts from"
          minute={opensMinute}
          onCommit={(minute) => set("Change slot", withEdgeAt(slot, "opens", minute))}
        />
        <ClockField
          label="At the latest"
          minute={opensMinute + widthMinutes}
          onCommit={(minute) => set("Change slot", withEdgeAt(slot, "closes", minute))}
        />
        <Select
          label="Days"
          value={slot.days}
          options={optionsFrom(DAY_NAMES)}
          onChange={(days) => set("Change days", { ...slot, days })}
        />
        <ShareField
          label="Happens on"
          unit="% of them"
          share={slot.probability}
          onCommit={(probability) => set("Change probability", { ...slot, probability })}
        />
        <Select
          label="Lasts"
          value={length?.kind ?? "usual"}
          options={LENGTH_OPTIONS}
          onChange={(kind) =>
            set("Change length", withLengthKind(behaviour, slot, kind === "usual" ? undefined : kind))
          }
        />
        {length?.kind === "until" && (
          <ClockField label="Usually ends at" minute={opensMinute + usual.end} onCommit={endAt} />
        )}
      </div>
      {length?.kind === "for" && (
        <TimeAmount
          label="Typical duration in this slot"
          value={length.ms}
          onCommit={(ms) => set("Change duration", { ...slot, length: { ...length, ms } })}
        />
      )}
      {widthMinutes > 0 && (
        <TimeAmount
          label="Typical start, after it opens"
          value={slot.start}
          onCommit={(start) => set("Change start", { ...slot, start })}
        />
      )}
      <footer className="row">
        {slot.days === "all" && (
          <Button
            size="small"
            variant="quiet"
            icon={Split}
            onPress={() => set("Split slot", { ...slot, days: "weekdays" }, { ...slot, days: "weekends" })}
          >
            Let weekends differ
          </Button>
        )}
        <span className="grow" />
        <DeleteButton label="Delete the slot" onPress={() => set("Delete slot")} />
      </footer>
    </>
  );
}
