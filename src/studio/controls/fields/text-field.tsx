import { type ChangeEvent, type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from "react";
import { Field, type FieldProps } from "./field";

type Props = FieldProps & {
  value: string;
  /** Called once for each finished edit (Enter, or leaving the field), so that it is one undo. Escape discards. */
  onCommit: (value: string) => void;
  placeholder?: string;
  multiline?: boolean;
  type?: "time" | "date";
  /** The id of a list of suggestions. */
  list?: string;
};

export function TextField({
  value,
  onCommit,
  placeholder,
  multiline,
  type,
  list,
  ...field
}: Props): ReactElement {
  const [draft, setDraft] = useState<string>();
  const unfinished = useRef<() => void>(undefined);

  function finish(): void {
    const save = unfinished.current;
    unfinished.current = undefined;
    setDraft(undefined);
    save?.();
  }

  // Selecting something else removes the field without a blur, and what was typed must not be lost.
  useEffect(() => () => unfinished.current?.(), []);

  const input = {
    className: "field-input",
    value: draft ?? value,
    placeholder,
    onBlur: finish,
    onChange({ target: { value: typed } }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) {
      setDraft(typed);
      unfinished.current = typed === value ? undefined : () => onCommit(typed);
    },
    onKeyDown(event: KeyboardEvent) {
      if (event.key === "Escape" && draft !== undefined) {
        event.stopPropagation();
        unfinished.current = undefined;
        finish();
      }
      if (event.key === "Enter" && !multiline && !event.nativeEvent.isComposing) finish();
    },
  };

  return (
    <Field {...field}>
      {(control) =>
        multiline ? (
          <textarea {...control} {...input} dir="auto" rows={3} />
        ) : (
          <input {...control} {...input} type={type} list={list} dir="auto" autoComplete="off" />
        )
      }
    </Field>
  );
}
