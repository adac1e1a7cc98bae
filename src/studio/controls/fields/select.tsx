import { ChevronDown } from "lucide-react";
import type { ReactElement } from "react";
import { Field, type FieldProps } from "./field";

export type Option<Value extends string> = { value: Value; label: string; group?: string };

type Props<Value extends string> = FieldProps & {
  value: Value;
  options: readonly Option<Value>[];
  onChange: (value: Value) => void;
};

/** The browser's own menu: it stays quick with hundreds on a page, and everyone knows how it works. */
export function Select<Value extends string>({
  value,
  options,
  onChange,
  ...field
}: Props<Value>): ReactElement {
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
            onChange={(event) => onChange(event.target.value as Value)}
          >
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
