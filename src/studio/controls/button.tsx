import type { LucideIcon } from "lucide-react";
import { Trash2, X } from "lucide-react";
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

export function DeleteButton(props: Props & { label: string }): ReactElement {
  return <IconButton size="small" icon={Trash2} {...props} />;
}

/** The cross in the corner of a dialog or a message. It has no tooltip. */
export function CloseButton({ label, ...rest }: Props & { label: string }): ReactElement {
  return <Button {...rest} variant="quiet" className="button-icon" icon={X} aria-label={label} />;
}
