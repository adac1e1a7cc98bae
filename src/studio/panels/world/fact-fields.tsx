import type { ReactElement } from "react";
import type { ObjectAttribute, State } from "../../../engine/model/effect";
import type { Value } from "../../../engine/model/input";
import type { FieldProps } from "../../controls/fields/field";
import { NumberField } from "../../controls/fields/number-field";
import { Select } from "../../controls/fields/select";
import { TextField } from "../../controls/fields/text-field";
import { choiceOf, type FactChoice, firstState } from "./facts";

type Choosing = { label: string; choices: FactChoice[] };

const YES_NO = [
  { value: "yes", label: "yes" },
  { value: "no", label: "no" },
];

export function FactSelect({
  choices,
  fact,
  onChange,
  ...field
}: Choosing & FieldProps & { fact: ObjectAttribute; onChange: (choice: FactChoice) => void }): ReactElement {
  const chosen = choiceOf(choices, fact);
  const options = choices.map(({ owner, fact }, index) => ({
    value: String(index),
    label: `${owner}: ${fact.attribute}`,
  }));
  return (
    <Select
      {...field}
      value={chosen ? String(choices.indexOf(chosen)) : ""}
      options={chosen ? options : [{ value: "", label: `${fact.attribute} (not in this world)` }, ...options]}
      onChange={(index) => onChange(choices[Number(index)])}
    />
  );
}

/** The control that suits the type of the value. */
export function AttributeValue({
  value,
  onChange,
  ...field
}: FieldProps & { value: Value; onChange: (value: Value) => void }): ReactElement {
  if (typeof value === "number")
    return <NumberField {...field} value={value} decimals={2} onCommit={onChange} />;
  if (typeof value === "string")
    return <TextField {...field} value={value} onCommit={(typed) => onChange(typed.trim())} />;
  return (
    <Select
      {...field}
      value={value ? "yes" : "no"}
      options={YES_NO}
      onChange={(word) => onChange(word === "yes")}
    />
  );
}

export function StateFields({
  label,
  verb,
  choices,
  state,
  onChange,
}: Choosing & { verb: string; state: State; onChange: (state: State) => void }): ReactElement {
  return (
    <div className="world-state">
      <FactSelect
        label={label}
        choices={choices}
        fact={state}
        onChange={(choice) => onChange(firstState(choice))}
      />
      <AttributeValue label={verb} value={state.value} onChange={(value) => onChange({ ...state, value })} />
    </div>
  );
}

export function ChanceField({
  chance = 1,
  onChange,
}: {
  chance: number | undefined;
  onChange: (chance: number | undefined) => void;
}): ReactElement {
  return (
    <NumberField
      label="Chance"
      unit="%"
      min={0}
      max={100}
      decimals={1}
      value={100 * chance}
      onCommit={(percent) => onChange(percent < 100 ? percent / 100 : undefined)}
    />
  );
}
