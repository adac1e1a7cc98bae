import type { ComponentProps, ReactElement } from "react";
import { Field, type FieldProps } from "./field";

type Props = Omit<FieldProps, "isDisabled"> &
  Omit<ComponentProps<"input">, "onChange"> & { onChange(typed: string): void };

/** Reports every key, for a search or a dialog. An edit of the project takes a `TextField`, which reports once. */
export function LiveField({ label, hideLabel, hint, onChange, ...input }: Props): ReactElement {
  return (
    <Field {...{ label, hideLabel, hint }}>
      {(control) => (
        <input
          {...control}
          {...input}
          className="field-input"
          autoComplete="off"
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Field>
  );
}
