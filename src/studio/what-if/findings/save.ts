import type { Comparison } from "../../../engine/analysis/experiments/comparison";
import { Refusal } from "../../../engine/refusal";
import { chartSvg } from "../../controls/chart-svg";
import { download } from "../../controls/download";
import { saveCurrent } from "../study-state";
import { figuresFor } from "./charts";

export function saveReport(): void {
  void saveCurrent(async (findings, measure) =>
    (await import("../report/save-report")).saveReport(findings, measure),
  );
}

export function saveCsv(what: string, csvOf: (comparison: Comparison) => string): void {
  // The byte order mark tells Excel that the text is UTF-8.
  void saveCurrent(({ project, comparison }) =>
    download(`${project.name} ${what}.csv`, `\ufeff${csvOf(comparison)}`, "text/csv"),
  );
}

export function saveChart(title: string): void {
  void saveCurrent(({ project, comparison }, measure) => {
    const chart = figuresFor(comparison, measure).find((each) => each.title === title);
    if (!chart) throw new Refusal("The results as they now stand have no such chart.");
    download(`${project.name} ${measure.name}.svg`, chartSvg(chart.options), "image/svg+xml");
  });
}
