import type { LucideIcon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Menu as AriaMenu, MenuItem, type MenuProps, MenuTrigger, Popover } from "react-aria-components";
import "./overlay.css";

export type MenuAction = {
  label: string;
  hint?: string;
  icon?: LucideIcon;
  keys?: string;
  isDisabled?: boolean;
  run: () => void;
};

type Actions = { actions: readonly MenuAction[] };

export function MenuList({
  actions,
  ...props
}: Actions & Pick<MenuProps<object>, "aria-label" | "autoFocus" | "onClose">): ReactElement {
  return (
    <AriaMenu className="menu" {...props}>
      {actions.map(({ label, hint, icon: Icon, keys, isDisabled, run }) => (
        <MenuItem key={label} textValue={label} isDisabled={isDisabled} onAction={run} className="menu-item">
          {Icon && <Icon size={16} aria-hidden />}
          <span className="grow">
            {label}
            {hint && <small>{hint}</small>}
          </span>
          {keys && <kbd>{keys}</kbd>}
        </MenuItem>
      ))}
    </AriaMenu>
  );
}

/** `children` is the button that opens it. */
export function Menu({ actions, children }: Actions & { children: ReactNode }): ReactElement {
  return (
    <MenuTrigger>
      {children}
      <Popover className="popover" placement="bottom end">
        <MenuList actions={actions} />
      </Popover>
    </MenuTrigger>
  );
}
