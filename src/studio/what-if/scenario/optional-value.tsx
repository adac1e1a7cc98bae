import type { ReactElement } from "react";
import type { Input, Value } from "../../../engine/model/input";
import { valueText } from "../../../engine/model/sentences";
import { Select } from "../../controls/select";
import { TextField } from "../../controls/text-field";
import { notify } from "../../shell/messages";

/** Stands for several people whose values differ. */
export const MIXED = Symbol("mixed");

export function shared<Of>(values: Of[]): Of | typeof MIXED {
  return values.every((value) => value === values[0]) ? values[0] : MIXED;
}

type Props = {
  label: string;
  input: Input;
  value: Value | undefined | typeof MIXED;
  onChange: (value?: Value) => void;
};

/** An input's value, or none to leave it to be drawn. */
export function OptionalValue({ label, input, value, onChange }: Props): ReactElement {
  if (input.type === "number") {
    const read = (typed: string) => {
      const number = Number(typed.replace(",", "."));
      if (typed.trim() === "") onChange();
      else if (Number.isFinite(number)) onChange(number);
      else
        notify(
          `“${input.name}” is a number, and “${typed}” is not. Leave it empty to draw it as observed.`,
          "warning",
        );
    };
    const placeholder = value === MIXED ? "Varies" : "As observed";
    return (
      <TextField
        label={label}
        hideLabel
        placeholder={placeholder}
        value={typeof value === "number" ? String(value) : ""}
        onCommit={read}
      />
    );
  }
  const values: Value[] = input.type === "yesNo" ? [true, false] : (input.choices ?? []);
  const options = [
    ...(value === MIXED ? [{ value: "mixed", label: "Varies" }] : []),
    { value: "-1", label: "As observed" },
    ...values.map((each, index) => ({ value: String(index), label: valueText(each) })),
  ];
  const chosen = value === MIXED ? "mixed" : String(value === undefined ? -1 : values.indexOf(value));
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
