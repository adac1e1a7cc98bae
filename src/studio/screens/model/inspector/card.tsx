import { ChevronDown } from "lucide-react";
import type { ReactElement, ReactNode } from "react";

type Props = {
  title: string;
  summary: ReactNode;
  /** A short mark before the title, such as a rule's number. */
  lead?: ReactNode;
  tone?: "lit" | "faulty";
  isOpen: boolean;
  onToggle: () => void;
  children: ReactNode;
};

/** Reads as a sentence, and opens into the controls behind it. */
export function Card({ title, summary, lead, tone, isOpen, onToggle, children }: Props): ReactElement {
  return (
    <div className="framed inspector-card" data-tone={tone}>
      <button type="button" aria-expanded={isOpen} onClick={onToggle}>
        {lead && <span className="inspector-card-lead">{lead}</span>}
        <span className="grow">
          <strong>{title}</strong> <span className="soft">{summary}</span>
        </span>
        <ChevronDown size={15} aria-hidden />
      </button>
      {isOpen && <div className="stack inspector-card-body">{children}</div>}
    </div>
  );
}
