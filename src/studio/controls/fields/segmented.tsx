import type { LucideIcon } from "lucide-react";
import { type ReactElement, useId } from "react";
import "./field.css";

type Props<Value extends string> = {
  label: string;
  value: Value;
  options: readonly { value: Value; label: string; icon?: LucideIcon }[];
  onChange: (value: Value) => void;
};

/** A choice among a few options, all on show. */
export function Segmented<Value extends string>({
  label,
  value,
  options,
  onChange,
}: Props<Value>): ReactElement {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className="segmented">
      {options.map(({ icon: Icon, ...option }) => (
        <label key={option.value}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {Icon && <Icon size={14} aria-hidden />}
          {option.label}
        </label>
      ))}
    </div>
  );
}
