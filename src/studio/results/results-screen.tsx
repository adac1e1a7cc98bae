import { BellRing, ChartColumn } from "lucide-react";
import type { ReactElement } from "react";
import { create } from "zustand";
import AlarmBench from "../alarms/alarm-bench";
import { Button } from "../controls/button";
import { EmptyState } from "../controls/empty-state";
import { Segmented } from "../controls/segmented";
import { useModel } from "../project/current-model";
import { showTab } from "../project/view";
import { Trust } from "./trust";
import "./results.css";

const VIEWS = [
  { value: "fit", label: "Fit to the diary", icon: ChartColumn },
  { value: "alarms", label: "Alarms", icon: BellRing },
] as const;

/** It outlasts a visit to the stage. */
const useResultsView = create<{ view: (typeof VIEWS)[number]["value"] }>(() => ({ view: "fit" }));

export default function ResultsScreen(): ReactElement {
  const model = useModel();
  const { view } = useResultsView();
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
  if (!model.routine) return <Trust model={model} />;
  return (
    <>
      <div className="results-views">
        <Segmented
          label="Results"
          value={view}
          options={VIEWS}
          onChange={(chosen) => useResultsView.setState({ view: chosen })}
        />
      </div>
      {view === "fit" ? (
        <Trust model={model} />
      ) : (
        <div className="results">
          <div className="results-page">
            <AlarmBench />
          </div>
        </div>
      )}
    </>
  );
}
