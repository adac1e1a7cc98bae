import { Clapperboard, Download, FileText } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { assumptionsSentence, runsAdvice } from "../../../../../engine/analysis/experiments/advice";
import { type ComparedScenario, notableRuns } from "../../../../../engine/analysis/experiments/comparison";
import { estimatesCsv, runsCsv } from "../../../../../engine/analysis/experiments/tables";
import { withCopyOf } from "../../../../../engine/project/edit-scenarios";
import { ordersToObserve } from "../../../../../engine/project/study-of";
import { counted } from "../../../../../engine/text";
import { Button, IconButton } from "../../../../controls/button";
import { Select } from "../../../../controls/fields/select";
import { Menu } from "../../../../controls/menu";
import { Notice } from "../../../../controls/notice";
import { useLogAnswer } from "../../../../state/log/use-log-answer";
import { commit, currentProject, replaceProject, useProject } from "../../../../state/project/store";
import { showScenario } from "../../../../state/project/view";
import { Chart } from "../../../../views/charts/chart";
import { changeStudy, type Findings, headlineOf, runComparison, useStudy } from "../study-state";
import { Answers } from "./answers";
import { figuresFor } from "./charts";
import { MeasureTable } from "./measure-table";
import { PublishedOffer } from "./published-offer";
import { saveChart, saveCsv, saveReport } from "./save";

/** A run is its scenario with its seed. One that the sweep made becomes a scenario of its own first. */
function openRun({ experiment }: Findings, { id, swept }: ComparedScenario, seed: number): void {
  const arm = experiment.arms.find(({ scenario }) => scenario.id === id);
  if (arm && swept !== undefined) {
    const project = withCopyOf(currentProject(), { ...arm.scenario, seed }, arm.scenario.name);
    replaceProject("Keep a swept scenario", project);
    showScenario(project.scenarios[project.scenarios.length - 1].id, "Simulate");
    return;
  }
  commit(
    "Open a run",
    ({ scenarios }) => void Object.assign(scenarios.find((each) => each.id === id) ?? {}, { seed }),
  );
  showScenario(id, "Simulate");
}

export function FindingsView({
  findings,
  isOutdated,
}: {
  findings: Findings;
  isOutdated: boolean;
}): ReactElement {
  const { comparison } = findings;
  const { measures, seeds } = comparison;
  const measure = headlineOf(comparison, useStudy());
  const figures = useMemo(() => (measure ? figuresFor(comparison, measure) : []), [comparison, measure]);
  const project = useProject((whole) => whole);
  const orders = useMemo(() => (isOutdated ? [] : ordersToObserve(project)), [project, isOutdated]);
  const observed = useLogAnswer("evidence", [orders], (api) => api.observedOrders(orders));
  if (!measure)
    return <Notice tone="warning">Nothing could be measured: no visit ended within a run.</Notice>;

  const advice = runsAdvice(comparison, measure);
  const choose = (id: string) => changeStudy("Change the headline", { headline: id });
  function runMore(): void {
    changeStudy("Change runs", { runs: advice.runs });
    void runComparison();
  }
  const watchMenu = (scenario: ComparedScenario) => {
    const runs = notableRuns(scenario.outcomes[measure.id], measure);
    const action = (label: string, run: number) => ({
      label,
      hint: `Run ${run + 1}, seed ${seeds[run]}`,
      run: () => openRun(findings, scenario, seeds[run]),
    });
    return (
      <Menu actions={[action("A typical run", runs.typical), action("The worst run", runs.worst)]}>
        <Button
          size="small"
          variant="quiet"
          icon={Clapperboard}
          isDisabled={isOutdated}
          aria-label={`Watch “${scenario.name}”`}
        >
          Watch
        </Button>
      </Menu>
    );
  };

  return (
    <div className="results-report" data-stale={isOutdated}>
      <section className="card stack" aria-label="The answer">
        <header className="row">
          <div className="grow findings-measure">
            <Select
              label="Measure"
              hideLabel
              value={measure.id}
              options={measures.map(({ id, name }) => ({ value: id, label: name }))}
              onChange={choose}
            />
          </div>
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
        </header>
        <Answers comparison={comparison} measure={measure} actions={watchMenu} />
        <p>{assumptionsSentence(comparison, measure)}</p>
        <p className="small soft">
          Intervals are 95%, from {counted(comparison.runs, "run")} of each with the same seeds
          {comparison.isResampled
            ? ", widened by resampling the observations"
            : ", and take the model as true"}
          . {advice.sentence}{" "}
          {advice.runs && (
            <button type="button" className="link" onClick={runMore}>
              Run that many
            </button>
          )}
        </p>
      </section>
      <div className="findings-charts">
        {figures.map(({ title, options }) => (
          <section key={title} className="card" aria-label={title}>
            <header className="row">
              <h3 className="grow">{title}</h3>
              <IconButton size="small" icon={Download} label="Save as SVG" onPress={() => saveChart(title)} />
            </header>
            <Chart label={`${measure.name}: ${title}`} options={options} />
          </section>
        ))}
      </div>
      <section className="card stack findings-table" aria-label="All measures">
        <h3>All measures</h3>
        <p className="small soft">
          Under each mean is its difference from the baseline, in bold where that is clear. With so many,
          about one in twenty will look clear by chance.
        </p>
        <MeasureTable
          comparison={comparison}
          observed={observed.isStale ? undefined : observed.answer}
          onChoose={choose}
        />
      </section>
      <PublishedOffer />
    </div>
  );
}
