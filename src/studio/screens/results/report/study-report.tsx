// One printable page. It is given totals and models, and never prints a row or an observation's name.

import type { ReactElement } from "react";
import { version } from "../../../../../package.json";
import { assumptionsSentence, runsAdvice } from "../../../../engine/experiments/advice";
import type { Measure } from "../../../../engine/experiments/measures/measure";
import type { OrderKept } from "../../../../engine/experiments/study/order";
import { differencesFrom, settingsOf } from "../../../../engine/experiments/study/settings";
import { TRIAL_WEEKS } from "../../../../engine/experiments/trials/trials";
import { describeCleaning } from "../../../../engine/log/clean/describe";
import type { Log } from "../../../../engine/log/log";
import type { Carried } from "../../../../engine/project/people/carried";
import { filesAsShared } from "../../../../engine/project/people/shared-files";
import { jobsOf } from "../../../../engine/simulation/scenario/scenario";
import { counted, listed } from "../../../../engine/text";
import { CarriedTable } from "../../../controls/tables/carried-table";
import { chartSvg } from "../../../views/charts/chart-svg";
import { Answers } from "../findings/answers";
import { benchOf } from "../findings/bench-columns";
import { FallsByRoom, Headline, LayoutTable, SensorWorth } from "../findings/bench-tables";
import { figuresFor } from "../findings/charts";
import { MeasureTable } from "../findings/measure-table";
import { ProblemList } from "../findings/problem-list";
import type { Findings } from "../study/study-state";
import { type ModelEvidence, ModelSection } from "./model-section";
import { Picture, Points } from "./parts";
import styles from "./report.css?inline";

type Props = {
  findings: Findings;
  measure: Measure;
  models: ModelEvidence[];
  log?: Log;
  /** Why there is no log. */
  unread?: string;
  observed?: OrderKept[];
  carried: Carried;
};

export function StudyReport({
  findings: { project, experiment, comparison },
  measure,
  models,
  log,
  unread = "",
  observed,
  carried,
}: Props): ReactElement {
  const [baseline, ...others] = experiment.arms.map(({ scenario }) => scenario);
  const bench = benchOf(comparison, baseline.id, experiment.sites);
  const spec = project.logs.at(0);
  const builtEarlier = models.flatMap(({ model, fit }) =>
    model.mining && fit && !fit.compared.isOwnData ? `“${model.name}”` : [],
  );
  const jobs = jobsOf(baseline);
  const assumed = [
    ...new Set(
      [...models.flatMap(({ model }) => model.tasks), ...jobs].flatMap(({ name, duration }) =>
        duration.origin === "assumed" ? name : [],
      ),
    ),
  ];
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${project.name}: study report`}</title>
        <style>{styles}</style>
      </head>
      <body>
        <h1>{project.name}</h1>
        <p className="soft">
          Study report, {new Date().toLocaleDateString("en-GB", { dateStyle: "long" })}. Made with Understudy{" "}
          {version}. {project.synthetic && <strong>The observations are synthetic.</strong>}
        </p>

        {comparison.problems.length > 0 && (
          <>
            <h2>Problems</h2>
            <ProblemList problems={comparison.problems} scenarios={comparison.scenarios} />
          </>
        )}

        <h2>{measure.name}</h2>
        <Answers comparison={comparison} measure={measure} />
        <p>{assumptionsSentence(comparison, measure)}</p>
        {figuresFor(comparison, measure).map(({ title, options }) => (
          <Picture key={title} title={title} svg={chartSvg(options)} />
        ))}

        <h2>All measures</h2>
        <p className="soft">
          Under the baseline's mean is its 95% interval. Under the others is the difference from it, in bold
          where that is clear.
        </p>
        <MeasureTable comparison={comparison} observed={observed} />

        {bench && (
          <>
            <h2>The alarms</h2>
            <Headline {...bench} />
            <LayoutTable {...bench} />
            <FallsByRoom {...bench} />
            <SensorWorth {...bench} />
          </>
        )}

        <h2>Scenarios</h2>
        <h3>{baseline.name} (the baseline)</h3>
        <Points items={[...settingsOf(baseline, experiment)].map(([name, value]) => `${name}: ${value}`)} />
        {others.map((scenario) => (
          <section key={scenario.id}>
            <h3>{scenario.name}</h3>
            <Points
              items={differencesFrom(baseline, scenario, experiment)}
              none="The same as the baseline."
            />
          </section>
        ))}

        <h2>Assumptions</h2>
        <Points
          items={[
            assumed.length > 0
              ? `Durations that are assumed, not observed: ${listed(assumed)}.`
              : "No duration is assumed.",
            "Places and walking distances come from the plan, not from the observations.",
            ...(baseline.kind === "shift"
              ? [
                  "Calls arrive at random, at a steady rate. Unless its duration was observed, a call's rate is assumed or was typed in.",
                ]
              : []),
          ]}
        />

        <h2>The data</h2>
        {spec ? (
          <Points
            items={[
              log
                ? `${counted(log.observationNames.length, "observation")}, ${counted(log.tasks.length, "step")} and ${counted(log.taskNames.length, "task")}.`
                : unread,
              ...filesAsShared(spec).map(
                ({ name, hash }) => `From “${name}” (SHA-256 ${hash.slice(0, 16)}…).`,
              ),
              ...spec.cleaning.map((cleaning) => `Cleaning: ${describeCleaning(cleaning)}.`),
              ...(builtEarlier.length > 0
                ? [
                    `The data have changed since ${listed(builtEarlier)} ${builtEarlier.length > 1 ? "were" : "was"} built. The simulated figures rest on the data as they were then; this section and the observed figures are of the data as they are now.`,
                  ]
                : []),
            ]}
          />
        ) : (
          <p>The models were drawn by hand, without observations.</p>
        )}
        {models.map((evidence) => (
          <ModelSection key={evidence.model.id} {...evidence} />
        ))}

        {spec && (
          <>
            <h2>What this report carries</h2>
            <p>It holds no rows of the data. It may quote these values, and none of any other column.</p>
            <CarriedTable carried={carried} />
          </>
        )}

        <h2>Method and seeds</h2>
        <p>
          Each scenario was run {comparison.runs} times, with the same seeds. Intervals are Student's at 95%,
          and a difference is taken run by run.{" "}
          {bench &&
            `In each run the monitor learns, then watches ${TRIAL_WEEKS} ordinary weeks, and further weeks with incidents. Incidents and alarms are pooled over the runs, with Wilson’s interval for a share, the sign test’s for a median and Garwood’s for a rate, and a difference in them combines the two intervals. `}
          {comparison.isResampled
            ? `They are widened by mining the models again from observations resampled${experiment.study.resample?.by ? ` by “${experiment.study.resample.by}”` : ""}.`
            : "They cover chance in the runs alone, and take the models as true."}{" "}
          {runsAdvice(comparison, measure).sentence} To repeat it, export the project and run{" "}
          <code>{`understudy compare project.json --runs ${comparison.runs} --seed ${comparison.seed}`}</code>
          .
        </p>
        <p className="soft small">Seeds of the runs: {comparison.seeds.join(", ")}.</p>
      </body>
    </html>
  );
}
