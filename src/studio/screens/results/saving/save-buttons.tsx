import { Download, FileText } from "lucide-react";
import type { ReactElement } from "react";
import { estimatesCsv, runsCsv } from "../../../../engine/experiments/tables";
import { Button } from "../../../controls/button";
import { Menu } from "../../../controls/menu";
import { saveCsv, saveReport } from "./save-findings";

export function SaveButtons(): ReactElement {
  return (
    <>
      <Button icon={FileText} onPress={saveReport}>
        Study report
      </Button>
      <Menu
        actions={[
          {
            label: "Means and differences",
            hint: "With their intervals",
            run: () => saveCsv("comparison", estimatesCsv),
          },
          { label: "Every run", hint: "With its seed", run: () => saveCsv("runs", runsCsv) },
        ]}
      >
        <Button icon={Download}>CSV</Button>
      </Menu>
    </>
  );
}
