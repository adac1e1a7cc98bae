import type { ReactNode } from "react";
import { Fragment, type ReactElement } from "react";
import type { FitReport } from "../../../../engine/analysis/fit/report";
import type { Sequence } from "../../../../engine/analysis/fit/resemblance";
import { formatCount, listed } from "../../../../engine/text";
import { ColumnHeads } from "../../../controls/tables/column-heads";

const EXAMPLES_SHOWN = 3;

function Steps({ tasks }: { tasks: (string | null)[] }): ReactNode {
  return tasks.map((task, place) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a task can come twice, and its place is what tells them apart
    <Fragment key={place}>
      {place > 0 && <span className="soft"> → </span>}
      {task === null ? <em className="soft">{place === 0 ? "start" : "end"}</em> : <bdi>{task}</bdi>}
    </Fragment>
  ));
}

function Sequences({ title, sequences }: { title: string; sequences: Sequence[] }): ReactElement {
  const rate = (times: number) => formatCount(Number(times.toFixed(times < 10 ? 1 : 0)));
  return (
    <section className="card stack" aria-label={title}>
      <h3>{title}</h3>
      {sequences.length === 0 ? (
        <p className="soft">Nothing to speak of.</p>
      ) : (
        <table className="table">
          <ColumnHeads names={["Times in 100 observations"]} numeric={["Observed", "Simulated"]} />
          <tbody>
            {sequences.map(({ tasks, real, simulated }) => (
              <tr key={JSON.stringify(tasks)}>
                <th scope="row">
                  <Steps tasks={tasks} />
                </th>
                <td className="numeric">{rate(real)}</td>
                <td className="numeric">{rate(simulated)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

export function Mismatches({ report: { sequences, replay } }: { report: FitReport }): ReactElement {
  return (
    <>
      <div className="results-row">
        <Sequences title="What it does too often" sequences={sequences.over} />
        <Sequences title="What it does too seldom" sequences={sequences.under} />
      </div>
      {replay.departures.length > 0 && (
        <section className="card stack" aria-label="Where observations leave the model">
          <h3>Where observations leave the model</h3>
          <table className="table">
            <ColumnHeads
              names={["The first move that it could not make there", "For example in"]}
              numeric={["Observations"]}
            />
            <tbody>
              {replay.departures.map(({ after, next, observations, examples }) => (
                <tr key={JSON.stringify([after, next])}>
                  <th scope="row">
                    <Steps tasks={[after, next]} />
                  </th>
                  <td className="soft">{listed(examples.slice(0, EXAMPLES_SHOWN))}</td>
                  <td className="numeric">{formatCount(observations)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
    </>
  );
}
