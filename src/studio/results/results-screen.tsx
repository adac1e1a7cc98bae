import { ChartColumn } from "lucide-react";
import type { ReactElement } from "react";
import type { Model } from "../../engine/model/model";
import { Button } from "../controls/button";
import { EmptyState } from "../controls/empty-state";
import { Notice } from "../controls/notice";
import { Progress } from "../controls/progress";
import { useLogSpec, useLogView } from "../data/current-log";
import { examiner } from "../mining/ports";
import { useAnswer } from "../mining/use-answer";
import { useModel } from "../project/current-model";
import { showTab } from "../project/view";
import { errorText } from "../shell/messages";
import { Certainty } from "./certainty";
import { Headlines } from "./headlines";
import { Likeness } from "./likeness";
import { Mismatches } from "./mismatches";
import { VerdictCard } from "./verdict-card";
import "./results.css";

export default function ResultsScreen(): ReactElement {
  const model = useModel();
  const spec = useLogSpec();
  const loaded = useLogView();
  const toData = <Button onPress={() => showTab("Data")}>Go to Data</Button>;
  if (!model) {
    return (
      <EmptyState icon={ChartColumn} title="No model to judge yet" actions={toData}>
        Build a model, and this page will tell you how far you can trust it.
      </EmptyState>
    );
  }
  if (!spec || loaded?.error || (loaded?.view && "problem" in loaded.view)) {
    return (
      <EmptyState icon={ChartColumn} title="No observations to test the model on" actions={toData}>
        A model is judged against observations, and this project's are not at hand. Add them on the Data tab.
      </EmptyState>
    );
  }
  return <Trust model={model} />;
}

function Trust({ model }: { model: Model }): ReactElement {
  const {
    answer: report,
    error,
    isStale,
  } = useAnswer(examiner, model, (api) => api.fitReport(model), { cancels: true });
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
            <VerdictCard report={report} />
            <Headlines report={report} />
            <Likeness report={report} />
            <Mismatches report={report} />
            <Certainty report={report} />
          </div>
        )}
      </div>
    </div>
  );
}
