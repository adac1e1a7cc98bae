import type { ComponentProps, ReactElement, ReactNode } from "react";
import "./field.css";

type Props = { isOn: boolean; onChange: (isOn: boolean) => void; isDisabled?: boolean; children: ReactNode };

function toggle(
  { isOn, onChange, isDisabled, children }: Props,
  look: ComponentProps<"input">,
): ReactElement {
  return (
    <label className="toggle">
      <input
        {...look}
        type="checkbox"
        checked={isOn}
        disabled={isDisabled}
        onChange={() => onChange(!isOn)}
      />
      <span>{children}</span>
    </label>
  );
}

export const Switch = (props: Props): ReactElement =>
  toggle(props, { className: "toggle-switch", role: "switch", "aria-checked": props.isOn });

export const Checkbox = (props: Props): ReactElement => toggle(props, { className: "toggle-box" });
