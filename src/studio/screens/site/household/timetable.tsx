import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import {
  TIMETABLE_LIMITS,
  type VisitTime,
  visitsAWeek,
} from "../../../../engine/simulation/scenario/timetable";
import { Button, DeleteButton } from "../../../controls/button";
import { ClockField } from "../../../controls/fields/clock-field";
import { NumberField, ShareField } from "../../../controls/fields/number-field";

const DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

const AT_NOON: VisitTime = { days: [...DAYS.keys()], minute: 720, giveOrTakeMinutes: 20, chance: 1 };

type RowProps = { time: VisitTime; onChange: (time: VisitTime) => void; onRemove: () => void };

function Row({ time, onChange, onRemove }: RowProps): ReactElement {
  const { days, minute, giveOrTakeMinutes, chance } = time;
  const toggle = (day: number) =>
    onChange({ ...time, days: [...DAYS.keys()].filter((each) => days.includes(each) !== (each === day)) });
  return (
    <div className="household-time">
      <fieldset className="household-days" aria-label="Days">
        {DAYS.map((name, day) => (
          <button
            key={name}
            type="button"
            aria-label={name}
            aria-pressed={days.includes(day)}
            onClick={() => toggle(day)}
          >
            {name.slice(0, 2)}
          </button>
        ))}
      </fieldset>
      <ClockField label="At" minute={minute} onCommit={(typed) => onChange({ ...time, minute: typed })} />
      <NumberField
        label="Give or take"
        unit="min"
        value={giveOrTakeMinutes}
        min={0}
        max={TIMETABLE_LIMITS.giveOrTakeMinutes}
        onCommit={(typed) => onChange({ ...time, giveOrTakeMinutes: typed })}
      />
      <ShareField
        label="Of those days"
        share={chance}
        onCommit={(typed) => onChange({ ...time, chance: typed })}
      />
      <DeleteButton label="Remove this time" onPress={onRemove} />
    </div>
  );
}

type Props = { times: VisitTime[]; onChange: (times: VisitTime[]) => void };

/** When a carer or a visitor comes. */
export function Timetable({ times, onChange }: Props): ReactElement {
  return (
    <>
      {times.map((time, index) => (
        <Row
          // biome-ignore lint/suspicious/noArrayIndexKey: a time has no identity but its place
          key={index}
          time={time}
          onChange={(changed) => onChange(times.with(index, changed))}
          onRemove={() => onChange(times.toSpliced(index, 1))}
        />
      ))}
      <div className="row">
        <Button
          size="small"
          variant="quiet"
          icon={Plus}
          isDisabled={times.length >= TIMETABLE_LIMITS.times}
          onPress={() => onChange([...times, AT_NOON])}
        >
          Add a time
        </Button>
        <span className="soft small">Visits a week: {Number(visitsAWeek(times).toFixed(1))}</span>
      </div>
    </>
  );
}
