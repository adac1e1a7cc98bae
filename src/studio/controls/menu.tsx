import type { LucideIcon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Menu as AriaMenu, MenuItem, MenuTrigger, Popover } from "react-aria-components";
import "./overlay.css";

export type MenuAction = {
  label: string;
  hint?: string;
  icon?: LucideIcon;
  isDisabled?: boolean;
  run: () => void;
};

/** `children` is the button that opens it. */
export function Menu({
  actions,
  children,
}: {
  actions: readonly MenuAction[];
  children: ReactNode;
}): ReactElement {
  return (
    <MenuTrigger>
      {children}
      <Popover className="popover" placement="bottom end">
        <AriaMenu className="menu">
          {actions.map(({ label, hint, icon: Icon, isDisabled, run }) => (
            <MenuItem
              key={label}
              textValue={label}
              isDisabled={isDisabled}
              onAction={run}
              className="menu-item"
            >
              {Icon && <Icon size={16} aria-hidden />}
              <span>
                {label}
                {hint && <small>{hint}</small>}
              </span>
            </MenuItem>
          ))}
        </AriaMenu>
      </Popover>
    </MenuTrigger>
  );
}
