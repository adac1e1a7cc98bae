import type { ReactElement } from "react";
import type { ObjectAttribute, State } from "../../../engine/model/effect";
import type { Value } from "../../../engine/model/input";
import type { FieldProps } from "../../controls/fields/field";
import { NumberField, ShareField } from "../../controls/fields/number-field";
import { plainOptions, Select } from "../../controls/fields/select";
import { TextField } from "../../controls/fields/text-field";
import { choiceOf, type FactChoice, firstState } from "./facts";

type Choosing = { label: string; choices: FactChoice[] };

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
  const choose = (word: string) => onChange(word === "yes");
  return (
    <Select {...field} value={value ? "yes" : "no"} options={plainOptions(["yes", "no"])} onChange={choose} />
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
    <div className="field-pair world-state">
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

type ChanceProps = { chance: number | undefined; onChange: (chance: number | undefined) => void };

export function ChanceField({ chance = 1, onChange }: ChanceProps): ReactElement {
  return (
    <ShareField label="Chance" share={chance} onCommit={(share) => onChange(share < 1 ? share : undefined)} />
  );
}
