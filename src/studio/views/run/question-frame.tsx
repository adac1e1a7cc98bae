import type { KeyboardEvent, ReactElement, ReactNode } from "react";

/** Space is how a presenter plays and pauses, so it must not press whichever answer has the focus. */
function ignoreSpace(event: KeyboardEvent): void {
  if (event.key !== " ") return;
  event.preventDefault();
  event.stopPropagation();
}

type Props = { label: string; className: string; children: ReactNode };

/** A question that lies over the stage. */
export function QuestionFrame({ label, className, children }: Props): ReactElement {
  return (
    <section
      className={`card stack ${className}`}
      aria-label={label}
      aria-live="polite"
      onKeyDownCapture={ignoreSpace}
      onKeyUpCapture={ignoreSpace}
    >
      {children}
    </section>
  );
}
