import type { LucideIcon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Button as AriaButton, type ButtonProps, Tooltip, TooltipTrigger } from "react-aria-components";
import "./button.css";

type Props = Omit<ButtonProps, "children" | "className"> & {
  variant?: "primary" | "plain" | "quiet" | "danger";
  size?: "small" | "normal";
  icon?: LucideIcon;
  className?: string;
};

export function Button({
  variant = "plain",
  size = "normal",
  icon: Icon,
  className = "",
  children,
  ...rest
}: Props & { children?: ReactNode }): ReactElement {
  return (
    <AriaButton {...rest} className={`button button-${variant} button-${size} ${className}`}>
      {Icon && <Icon size={size === "small" ? 14 : 16} aria-hidden />}
      {children}
    </AriaButton>
  );
}

/** A button with no text: `label` is its accessible name and its tooltip. */
export function IconButton({
  label,
  variant = "quiet",
  className = "",
  ...rest
}: Props & { icon: LucideIcon; label: string }): ReactElement {
  return (
    <TooltipTrigger delay={400} closeDelay={0}>
      <Button {...rest} variant={variant} aria-label={label} className={`button-icon ${className}`} />
      <Tooltip className="tooltip" offset={6}>
        {label}
      </Tooltip>
    </TooltipTrigger>
  );
}
