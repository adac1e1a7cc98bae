import type { ReactElement, ReactNode } from "react";
import "./field.css";

type Props = { isOn: boolean; onChange: (isOn: boolean) => void; isDisabled?: boolean; children: ReactNode };

export function Switch({ isOn, onChange, isDisabled, children }: Props): ReactElement {
  return (
    <label className="toggle">
      <input
        type="checkbox"
        role="switch"
        className="toggle-switch"
        aria-checked={isOn}
        checked={isOn}
        disabled={isDisabled}
        onChange={() => onChange(!isOn)}
      />
      <span>{children}</span>
    </label>
  );
}

export function Checkbox({ isOn, onChange, isDisabled, children }: Props): ReactElement {
  return (
    <label className="toggle">
      <input
        type="checkbox"
        className="toggle-box"
        checked={isOn}
        disabled={isDisabled}
        onChange={() => onChange(!isOn)}
      />
      <span>{children}</span>
    </label>
  );
}
