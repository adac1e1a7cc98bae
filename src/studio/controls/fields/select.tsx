import { ChevronDown } from "lucide-react";
import type { ReactElement } from "react";
import { Field, type FieldProps } from "./field";

export type Option<Value> = { value: Value; label: string; group?: string };

type Props<Value> = FieldProps & {
  value: Value;
  options: readonly Option<Value>[];
  /** The label of a first option, whose value is "". */
  none?: string;
  onChange: (value: Value) => void;
};

/** One option for each value, in the order of the labels. */
export function optionsFrom<Value extends string>(labels: Record<Value, string>): Option<Value>[] {
  return (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));
}

/** Options that read as their values do. */
export function plainOptions<Value extends string>(values: readonly Value[]): Option<Value>[] {
  return values.map((value) => ({ value, label: value }));
}

/** The browser's own menu: it stays quick with hundreds on a page, and everyone knows how it works. */
export function Select<Value extends string | number>(props: Props<Value>): ReactElement {
  const { value, options, none, onChange, ...field } = props;
  const read = (text: string) => (typeof value === "number" ? Number(text) : text) as Value;
  const groups = [...new Set(options.map((option) => option.group))];
  const optionsIn = (group: string | undefined) =>
    options
      .filter((option) => option.group === group)
      .map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ));
  return (
    <Field {...field}>
      {(control) => (
        <span className="field-select">
          <select
            {...control}
            className="field-input"
            value={value}
            onChange={(event) => onChange(read(event.target.value))}
          >
            {none !== undefined && <option value="">{none}</option>}
            {groups.flatMap((group) =>
              group === undefined ? (
                optionsIn(group)
              ) : (
                <optgroup key={`group ${group}`} label={group}>
                  {optionsIn(group)}
                </optgroup>
              ),
            )}
          </select>
          <ChevronDown size={14} aria-hidden />
        </span>
      )}
    </Field>
  );
}
