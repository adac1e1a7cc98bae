import { CircleAlert, CircleCheck, CircleHelp, TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";
import type { FitReport } from "../../engine/analysis/fit/report";
import { counted, formatCount } from "../../engine/text";

const ICONS = { good: CircleCheck, fair: TriangleAlert, poor: CircleAlert, "too-few": CircleHelp };

function howTested({ protocol, observations: { trained, tested } }: FitReport): string {
  const held = counted(tested, "observation");
  if (protocol === "halves") {
    return `To test it fairly, it was built again from every other observation (${formatCount(trained)}), given your edits, and tried on the remaining ${formatCount(tested)}.`;
  }
  return protocol === "other-data"
    ? `The data are not those that it was built from, so it was tried as it is on all ${held}. Any that it was built from flatter it: if you have only filtered or cleaned the data, build the model again.`
    : `It was tried as it is on every other observation (${formatCount(tested)}); the plain chain was counted from the remaining ${formatCount(trained)}.`;
}

export function VerdictCard({ report }: { report: FitReport }): ReactElement {
  const { level, sentence } = report.verdict;
  const Icon = ICONS[level];
  return (
    <section className="card verdict" data-level={level} aria-label="Verdict">
      <Icon size={28} aria-hidden />
      <div>
        <p className="verdict-sentence">{sentence}</p>
        <p className="small soft">{howTested(report)}</p>
      </div>
    </section>
  );
}
