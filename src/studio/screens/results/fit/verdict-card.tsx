import { CircleAlert, CircleCheck, CircleHelp, TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";
import type { FitVerdict } from "../../../../engine/analysis/fit/verdict";

const ICONS = { good: CircleCheck, fair: TriangleAlert, poor: CircleAlert, "too-few": CircleHelp };

/** `children` say how it was tested. */
export function VerdictCard({ verdict, children }: { verdict: FitVerdict; children: string }): ReactElement {
  const { level, sentence } = verdict;
  const Icon = ICONS[level];
  return (
    <section className="card row verdict" data-level={level} aria-label="Verdict">
      <Icon size={28} aria-hidden />
      <div>
        <p className="verdict-sentence">{sentence}</p>
        <p className="small soft">{children}</p>
      </div>
    </section>
  );
}
