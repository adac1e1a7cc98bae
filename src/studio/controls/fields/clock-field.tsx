import type { ReactElement } from "react";
import { clockText } from "../../../engine/calendar";
import type { FieldProps } from "./field";
import { TextField } from "./text-field";

type Props = FieldProps & { minute: number; onCommit: (minute: number) => void };

/** A time of day, in minutes from midnight. */
export function ClockField({ minute, onCommit, ...field }: Props): ReactElement {
  return (
    <TextField
      {...field}
      type="time"
      value={clockText(minute)}
      onCommit={(typed) => typed && onCommit(60 * Number(typed.slice(0, 2)) + Number(typed.slice(3, 5)))}
    />
  );
}
