import { type ReactElement, type ReactNode, useId } from "react";
import "./field.css";

export type FieldProps = {
  label: string;
  /** Keeps the label for screen readers only, as in a table cell. */
  hideLabel?: boolean;
  hint?: ReactNode;
  isDisabled?: boolean;
};

type ControlProps = { id: string; disabled?: boolean; "aria-describedby"?: string };

/** A label, one control and a hint. */
export function Field({
  label,
  hideLabel,
  hint,
  isDisabled,
  children,
}: FieldProps & { children: (props: ControlProps) => ReactNode }): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? "visually-hidden" : "field-label"}>
        {label}
      </label>
      {children({ id, disabled: isDisabled, "aria-describedby": hint ? `${id}-hint` : undefined })}
      {hint && (
        <span id={`${id}-hint`} className="field-hint">
          {hint}
        </span>
      )}
    </div>
  );
}
