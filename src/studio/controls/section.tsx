import { RotateCcw } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { ShownOrigin } from "../../engine/model/evidence";
import { IconButton } from "./button";
import "./section.css";

type SectionProps = { title: string; aside?: ReactNode; children: ReactNode };

export function Section({ title, aside, children }: SectionProps): ReactElement {
  return (
    <section className="stack inspector-section" aria-label={title}>
      <header className="row">
        <h3 className="grow">{title}</h3>
        {aside}
      </header>
      {children}
    </section>
  );
}

const MEANINGS: Record<ShownOrigin, string> = {
  observed: "Counted in your data",
  modelled: "What the model does when it is played, which differs from the share in your data",
  edited: "Set by you",
  assumed: "Supplied by Understudy, because the data does not say",
  inferred: "Inferred from a sensor log: nobody observed it",
};

type OriginMarkProps = { origin: ShownOrigin; what?: string; onReset?: () => void };

/** Where a value came from and, once it is edited, the way back. `what` completes "Reset …". */
export function OriginMark({ origin, what, onReset }: OriginMarkProps): ReactElement {
  return (
    <>
      {origin === "edited" && onReset && (
        <IconButton size="small" icon={RotateCcw} label={`Reset ${what}`} onPress={onReset} />
      )}
      <span className={`badge origin-${origin}`} title={MEANINGS[origin]}>
        {origin}
      </span>
    </>
  );
}
