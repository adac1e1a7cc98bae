import { BellRing, ChartColumn, FlaskConical } from "lucide-react";
import { lazy, type ReactElement, Suspense } from "react";
import { Button } from "../../controls/button";
import { EmptyState } from "../../controls/empty-state";
import { Segmented } from "../../controls/fields/segmented";
import { useModel } from "../../state/project/current-model";
import { showTab, useView } from "../../state/project/view";
import { Trust } from "./trust";
import "./results.css";

const AlarmBench = lazy(() => import("./alarms/alarm-bench"));
const WhatIf = lazy(() => import("./what-if/what-if"));

const OF_A_ROUTINE = [
  { value: "fit", label: "Fit to the diary", icon: ChartColumn },
  { value: "trials", label: "Alarms", icon: BellRing },
] as const;

const OF_VISITS = [
  { value: "fit", label: "Fit to the data", icon: ChartColumn },
  { value: "trials", label: "What if?", icon: FlaskConical },
] as const;

export default function ResultsScreen(): ReactElement {
  const model = useModel();
  const view = useView(({ results }) => results ?? "fit");
  if (!model) {
    return (
      <EmptyState
        icon={ChartColumn}
        title="No model to judge yet"
        actions={<Button onPress={() => showTab("Data")}>Go to Data</Button>}
      >
        Build a model, and this page will tell you how far you can trust it.
      </EmptyState>
    );
  }
  const trials = model.routine ? (
    <div className="results">
      <div className="results-page">
        <AlarmBench />
      </div>
    </div>
  ) : (
    <WhatIf model={model} />
  );
  return (
    <>
      <div className="results-views">
        <Segmented
          label="Results"
          value={view}
          options={model.routine ? OF_A_ROUTINE : OF_VISITS}
          onChange={(results) => useView.setState({ results })}
        />
      </div>
      <Suspense>{view === "fit" ? <Trust model={model} /> : trials}</Suspense>
    </>
  );
}
