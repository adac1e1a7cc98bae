import type { Comparison } from "../../../../engine/experiments/comparison";
import { asDrawn } from "../../../../engine/project/people/carried";
import { Refusal } from "../../../../engine/refusal";
import { forExcel } from "../../../controls/download";
import { saveExport } from "../../../state/saving/save-export";
import { chartSvg } from "../../../views/charts/chart-svg";
import { figuresFor } from "../findings/charts";
import { type Findings, saveCurrent } from "../study/study-state";

/** Figures name tasks and scenarios, and a scenario may be named for what it fixes. */
function saveFigures({ project, experiment }: Findings, name: string, content: string, type: string): void {
  const held = { models: experiment.models.map(asDrawn), scenarios: project.scenarios };
  saveExport(`${project.name} ${name}`, content, type, held, project);
}

export function saveReport(): void {
  void saveCurrent(async (findings, measure) =>
    (await import("../report/save-report")).saveReport(findings, measure),
  );
}

export function saveCsv(what: string, csvOf: (comparison: Comparison) => string): void {
  void saveCurrent((findings) =>
    saveFigures(findings, `${what}.csv`, forExcel(csvOf(findings.comparison)), "text/csv"),
  );
}

export function saveChart(title: string): void {
  void saveCurrent((findings, measure) => {
    const chart = figuresFor(findings.comparison, measure).find((each) => each.title === title);
    if (!chart) throw new Refusal("The results as they now stand have no such chart.");
    saveFigures(findings, `${measure.name}.svg`, chartSvg(chart.options), "image/svg+xml");
  });
}
