import type { ReactElement } from "react";
import { NumberField as AriaNumberField, Input, Label, Text } from "react-aria-components";
import type { FieldProps } from "./field";
import "./field.css";

type Props = FieldProps & {
  value: number;
  /** Called once for each finished edit, with a number between `min` and `max`. */
  onCommit: (value: number) => void;
  min?: number;
  max?: number;
  decimals?: number;
  unit?: string;
};

export function NumberField({
  value,
  onCommit,
  min,
  max,
  decimals = 0,
  unit,
  label,
  hideLabel,
  hint,
  isDisabled,
}: Props): ReactElement {
  // Leaving the field reports the rounded figure on show, which must not count as an edit.
  const shown = Number(value.toFixed(decimals));
  return (
    <AriaNumberField
      className="field"
      value={shown}
      minValue={min}
      maxValue={max}
      isDisabled={isDisabled}
      isWheelDisabled
      formatOptions={{ maximumFractionDigits: decimals, useGrouping: false }}
      onChange={(typed) => {
        if (Number.isFinite(typed) && typed !== shown) onCommit(typed);
      }}
    >
      <Label className={hideLabel ? "visually-hidden" : "field-label"}>{label}</Label>
      <span className="field-with-unit">
        <Input className="field-input field-number" />
        {unit && <span className="field-unit">{unit}</span>}
      </span>
      {hint && (
        <Text slot="description" className="field-hint">
          {hint}
        </Text>
      )}
    </AriaNumberField>
  );
}
