import type { LucideIcon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import "./feedback.css";

type Props = { icon: LucideIcon; title: string; actions?: ReactNode; children?: ReactNode };

/** Says why there is nothing here, and what to do next. */
export function EmptyState({ icon: Icon, title, actions, children }: Props): ReactElement {
  return (
    <div className="stack empty-state">
      <Icon size={32} strokeWidth={1.5} aria-hidden />
      <h2>{title}</h2>
      <p>{children}</p>
      {actions && <div className="row">{actions}</div>}
    </div>
  );
}
