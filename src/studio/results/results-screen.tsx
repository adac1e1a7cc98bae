import { ChartColumn } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "../controls/button";
import { EmptyState } from "../controls/empty-state";
import { useModel } from "../project/current-model";
import { showTab } from "../project/view";
import { Trust } from "./trust";
import "./results.css";

export default function ResultsScreen(): ReactElement {
  const model = useModel();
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
  return <Trust model={model} />;
}
