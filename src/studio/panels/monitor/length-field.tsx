import { type ReactElement, useState } from "react";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../../engine/calendar";
import { RULE_LIMITS } from "../../../engine/simulation/scenario/alarm-rule";
import { NumberField } from "../../controls/fields/number-field";
import { Select } from "../../controls/fields/select";

const UNITS = [
  { value: MINUTE_MS, label: "min" },
  { value: HOUR_MS, label: "h" },
  { value: DAY_MS, label: "days" },
];

type Props = { label: string; ms: number; canBeNone?: boolean; onCommit: (ms: number) => void };

/** A length of time in whole minutes. Choosing another unit shows the same length in it. */
export function LengthField({ label, ms, canBeNone, onCommit }: Props): ReactElement {
  const [unit, setUnit] = useState(
    () => UNITS.findLast(({ value }) => ms > 0 && ms % value === 0)?.value ?? MINUTE_MS,
  );
  return (
    <div className="rule-length">
      <NumberField
        label={label}
        value={ms / unit}
        min={canBeNone ? 0 : Math.ceil((100 * RULE_LIMITS.shortestMs) / unit) / 100}
        max={RULE_LIMITS.longestMs / unit}
        decimals={unit === MINUTE_MS ? 0 : 2}
        onCommit={(amount) => onCommit(MINUTE_MS * Math.round((amount * unit) / MINUTE_MS))}
      />
      <Select label={`${label}: unit`} hideLabel value={unit} options={UNITS} onChange={setUnit} />
    </div>
  );
}
