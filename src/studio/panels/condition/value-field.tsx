import type { ReactElement } from "react";
import { nameOf } from "../../../engine/experiments/study/problems";
import type { Operand } from "../../../engine/model/condition";
import type { Value } from "../../../engine/model/input";
import type { Model } from "../../../engine/model/model";
import { START } from "../../../engine/model/procedure";
import { rangeOf } from "../../../engine/model/reading/number-range";
import { valueText } from "../../../engine/model/sentences";
import { ClockField } from "../../controls/fields/clock-field";
import type { FieldProps } from "../../controls/fields/field";
import { NumberField } from "../../controls/fields/number-field";
import { Select } from "../../controls/fields/select";

/** The values that an operand can take, or undefined if it is a number. */
export function choicesFor(model: Model, operand: Operand): { value: Value; label: string }[] | undefined {
  if (operand.kind === "previous") {
    return [
      { value: START, label: "the start" },
      ...model.tasks.map(({ id, name }) => ({ value: id, label: name })),
    ];
  }
  const input = model.inputs.find(({ id }) => operand.kind === "input" && id === operand.input);
  if (!input || input.type === "number") return undefined;
  const values = input.type === "yesNo" ? [true, false] : (input.choices ?? []);
  return values.map((value) => ({ value, label: valueText(value) }));
}

type Props = FieldProps & {
  model: Model;
  operand: Operand;
  value: Value | undefined;
  onChange: (value: Value) => void;
  /** A number must be one that the input could have, as when it is asked for. */
  isInRange?: boolean;
};

const ANY_NUMBER = { min: undefined, isWhole: false };

function strayText(operand: Operand, value: Value | undefined): string {
  if (value === undefined) return "not recorded";
  return `${operand.kind === "previous" ? nameOf(String(value)) : valueText(value)}, no longer a choice`;
}

/** The control that suits an operand's values. */
export function ValueField({ model, operand, value, onChange, isInRange, ...field }: Props): ReactElement {
  const choices = choicesFor(model, operand);
  if (choices) {
    const chosen = choices.findIndex((choice) => choice.value === value);
    const options = choices.map(({ label }, index) => ({ value: index, label }));
    if (chosen < 0) options.unshift({ value: chosen, label: strayText(operand, value) });
    const choose = (index: number) => onChange(choices[index].value);
    return <Select {...field} value={chosen} options={options} onChange={choose} />;
  }
  if (operand.kind === "clock") return <ClockField {...field} minute={Number(value)} onCommit={onChange} />;
  const input = model.inputs.find(({ id }) => operand.kind === "input" && id === operand.input);
  const { min, isWhole } =
    operand.kind !== "input"
      ? { min: 0, isWhole: true }
      : input && isInRange
        ? rangeOf(model, input)
        : ANY_NUMBER;
  return (
    <NumberField {...field} value={Number(value)} min={min} decimals={isWhole ? 0 : 3} onCommit={onChange} />
  );
}
