import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import "./feedback.css";

const ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, error: CircleAlert };

export type Tone = keyof typeof ICONS;

type NoticeProps = { tone?: Tone; actions?: ReactNode; children: ReactNode };

export function Notice({ tone = "info", actions, children }: NoticeProps): ReactElement {
  const Icon = ICONS[tone];
  return (
    <div className={`row notice notice-${tone}`} role={tone === "error" ? "alert" : "status"}>
      <Icon size={16} aria-hidden />
      <div className="notice-text grow">{children}</div>
      {actions && <div className="notice-actions">{actions}</div>}
    </div>
  );
}
