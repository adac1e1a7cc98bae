import { type KeyboardEvent, type ReactElement, useEffect, useId, useRef, useState } from "react";
import { Field, type FieldProps } from "./field";
import { numberText, typedNumber } from "./typed-number";

type Props = FieldProps & {
  value: number | undefined;
  /** Called once for each finished edit, with the number that was typed. Anything else is refused where it stands. */
  onCommit: (value: number) => void;
  /** Lets the field be left empty. */
  onClear?: () => void;
  placeholder?: string;
  min?: number;
  max?: number;
  /** How many are shown. With none, which is the default for all but percentages, only whole numbers are taken. */
  decimals?: number;
  unit?: string;
};

/** `over` is the value that it was typed over. */
type Draft = { text: string; over: number | undefined; isFinished?: boolean };

const STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

/** In a form, a refused number also stops the form from being sent. */
export function NumberField({
  value,
  onCommit,
  onClear,
  placeholder,
  min,
  max,
  unit,
  decimals = unit?.startsWith("%") ? 1 : 0,
  ...field
}: Props): ReactElement {
  const faultId = useId();
  const [typing, setTyping] = useState<Draft>();
  const [lastTyped, setLastTyped] = useState<number>();
  const unfinished = useRef<() => void>(undefined);
  const draft = typing && Object.is(typing.over, value) ? typing : undefined;
  const shown = value === undefined || Number.isNaN(value) ? "" : numberText(value, decimals, lastTyped);

  function read(text: string): { fault?: string; save?: () => void } {
    if (onClear && text.trim() === "") return { save: onClear };
    const reading = typedNumber(text, { min, max, unit, isWhole: decimals === 0 });
    if ("fault" in reading) return reading;
    const save = () => {
      setLastTyped(reading.value);
      if (reading.value !== value) onCommit(reading.value);
    };
    return { save };
  }
  const fault = draft && read(draft.text).fault;
  const isRefused = !!fault && !!draft.isFinished;

  function finish(): void {
    const save = unfinished.current;
    unfinished.current = undefined;
    setTyping(fault ? { ...draft, isFinished: true } : undefined);
    save?.();
  }

  // Selecting something else removes the field without a blur, and what was typed must not be lost.
  useEffect(() => () => unfinished.current?.(), []);

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (event.key === "Enter" && !event.nativeEvent.isComposing) {
      if (fault) event.preventDefault();
      finish();
    } else if ((event.key === "Escape" && draft) || (step && !fault)) {
      event.preventDefault();
      event.stopPropagation();
      unfinished.current = undefined;
      setTyping(undefined);
      const from = typedNumber(draft?.text ?? shown, { unit });
      const next = "value" in from ? Number((from.value + step).toFixed(decimals)) : (min ?? 0);
      if (step) read(String(Math.min(max ?? next, Math.max(min ?? next, next)))).save?.();
    }
  }

  return (
    <Field {...field}>
      {(control) => (
        <>
          <span className="field-with-unit">
            <input
              {...control}
              ref={(input) => input?.setCustomValidity(fault ?? "")}
              className="field-input field-number"
              inputMode={min !== undefined && min >= 0 ? "decimal" : "text"}
              autoComplete="off"
              placeholder={placeholder}
              aria-invalid={isRefused || undefined}
              aria-describedby={isRefused ? faultId : control["aria-describedby"]}
              value={draft?.text ?? shown}
              onChange={({ target: { value: text } }) => {
                setTyping({ text, over: value });
                unfinished.current = read(text).save;
              }}
              onBlur={finish}
              onKeyDown={onKeyDown}
            />
            {unit && <span className="field-unit">{unit}</span>}
          </span>
          {isRefused && (
            <span id={faultId} className="field-fault" role="alert">
              {fault}
            </span>
          )}
        </>
      )}
    </Field>
  );
}

type ShareProps = FieldProps & Pick<Props, "onCommit" | "unit"> & { share: number; most?: number };

/** A share from 0 to 1, typed as a percentage. */
export function ShareField({ share, most = 1, onCommit, ...field }: ShareProps): ReactElement {
  const commit = (percent: number) => onCommit(percent / 100);
  return <NumberField unit="%" {...field} value={100 * share} min={0} max={100 * most} onCommit={commit} />;
}
