import { ChartColumn } from "lucide-react";
import { type ReactElement, type ReactNode, useMemo } from "react";
import type { Model } from "../../../../engine/model/model";
import { Button } from "../../../controls/button";
import { EmptyState } from "../../../controls/empty-state";
import { Notice } from "../../../controls/notice";
import { Progress } from "../../../controls/progress";
import { useLogSpec, useLogView } from "../../../state/log/current-log";
import { errorText } from "../../../state/messages/messages";
import { examiner, type Question } from "../../../state/mining/ports";
import { useAnswer } from "../../../state/mining/use-answer";
import { useHome } from "../../../state/project/use-home";
import { showTab } from "../../../state/project/view";
import { Certainty } from "./certainty";
import { DayReport } from "./days/day-report";
import { Headlines, howTested } from "./headlines";
import { Likeness } from "./likeness";
import { Mismatches } from "./mismatches";
import { VerdictCard } from "./verdict-card";

export function Trust({ model }: { model: Model }): ReactElement {
  const spec = useLogSpec();
  const loaded = useLogView();
  const home = useHome(model.id);
  const lived = useMemo(() => [model, home], [model, home]);
  if (!spec || loaded?.error || (loaded?.view && "problem" in loaded.view)) {
    return (
      <EmptyState
        icon={ChartColumn}
        title="No observations to test the model on"
        actions={<Button onPress={() => showTab("Data")}>Go to Data</Button>}
      >
        A model is judged against observations, and this project's are not at hand. Add them on the Data tab.
      </EmptyState>
    );
  }
  return model.routine ? (
    <Examined key="days" basis={lived} question={(api) => api.validateDays(model, home)}>
      {(report) => <DayReport model={model} report={report} />}
    </Examined>
  ) : (
    <Examined key="visits" basis={model} question={(api) => api.fitReport(model)}>
      {(report) => (
        <>
          <VerdictCard verdict={report.verdict}>{howTested(report)}</VerdictCard>
          <Headlines report={report} />
          <Likeness report={report} />
          <Mismatches report={report} />
          <Certainty report={report} />
        </>
      )}
    </Examined>
  );
}

/** The question is asked again when `basis` changes. */
type Props<Report> = { basis: unknown; question: Question<Report>; children: (report: Report) => ReactNode };

function Examined<Report>({ basis, question, children }: Props<Report>): ReactElement {
  const { answer: report, error, isStale } = useAnswer(examiner, basis, question, { cancels: true });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a page that scrolls must be reachable by keyboard
    <div className="results" tabIndex={0}>
      <div className="results-page" aria-busy={isStale}>
        <h2>Can I trust this model?</h2>
        {isStale && (
          <Progress
            message={
              report ? "Testing the changed model" : "Testing the model on observations that it has not seen"
            }
          />
        )}
        {!isStale && error !== undefined && <Notice tone="warning">{errorText(error)}</Notice>}
        {report && (
          <div className="results-report" data-stale={isStale}>
            {children(report)}
          </div>
        )}
      </div>
    </div>
  );
}
