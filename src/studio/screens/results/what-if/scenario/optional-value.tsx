import type { ReactElement } from "react";
import type { Input, Value } from "../../../../../engine/model/input";
import type { Model } from "../../../../../engine/model/model";
import { rangeOf } from "../../../../../engine/model/reading/number-range";
import { valueText } from "../../../../../engine/model/sentences";
import { NumberField } from "../../../../controls/fields/number-field";
import { Select } from "../../../../controls/fields/select";

/** Stands for several people whose values differ. */
export const MIXED = Symbol("mixed");

export function shared<Of>(values: Of[]): Of | typeof MIXED {
  return values.every((value) => value === values[0]) ? values[0] : MIXED;
}

type Props = {
  label: string;
  model: Model;
  input: Input;
  value: Value | undefined | typeof MIXED;
  onChange: (value?: Value) => void;
};

/** An input's value, or none to leave it to be drawn. */
export function OptionalValue({ label, model, input, value, onChange }: Props): ReactElement {
  if (input.type === "number") {
    const { min, isWhole } = rangeOf(model, input);
    return (
      <NumberField
        label={label}
        hideLabel
        placeholder={value === MIXED ? "Varies" : "As observed"}
        min={min}
        decimals={isWhole ? 0 : 3}
        value={typeof value === "number" ? value : undefined}
        onCommit={onChange}
        onClear={() => value !== undefined && onChange()}
      />
    );
  }
  const values: Value[] = input.type === "yesNo" ? [true, false] : (input.choices ?? []);
  const isStray = value !== undefined && value !== MIXED && !values.includes(value);
  const options = [
    ...(value === MIXED ? [{ value: "other", label: "Varies" }] : []),
    ...(isStray ? [{ value: "other", label: `${valueText(value)}, no longer a choice` }] : []),
    { value: "-1", label: "As observed" },
    ...values.map((each, index) => ({ value: String(index), label: valueText(each) })),
  ];
  const chosen =
    value === MIXED || isStray ? "other" : String(value === undefined ? -1 : values.indexOf(value));
  return (
    <Select
      label={label}
      hideLabel
      value={chosen}
      options={options}
      onChange={(index) => onChange(values[Number(index)])}
    />
  );
}
