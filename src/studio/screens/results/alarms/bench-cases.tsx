import { type ReactElement, useState } from "react";
import { judged } from "../../../../engine/analysis/alarms/score";
import { monitorOf } from "../../../../engine/simulation/scenario";
import { formatCount } from "../../../../engine/text";
import { Segmented } from "../../../controls/fields/segmented";
import { notify } from "../../../state/messages/messages";
import { showReplay } from "../../../state/project/replay";
import { MomentList } from "../../../views/moments/moment-list";
import { alarmMoment, type Moment, outcomeMoment } from "../../../views/moments/moments";
import type { Shown } from "./bench-figures";

type Case = Moment & { trial: number };

/** Every miss, false alarm and catch of the fitted layout. Choosing one plays its run again on the stage. */
export function BenchCases({
  report,
  result,
  sensitivity,
  fallDeadlineMs,
  isStale,
}: Shown & { isStale: boolean }): ReactElement {
  const [list, setList] = useState<"Missed" | "False alarms" | "Caught">("Missed");
  const { outcomes, falseAlarms } = result.tallies[sensitivity - 1];
  const incidents = outcomes.map(
    (outcome): Case => ({ ...outcomeMoment(judged(outcome, fallDeadlineMs)), trial: outcome.trial }),
  );
  const lists = {
    Missed: incidents.filter(({ tone }) => tone === "bad"),
    "False alarms": falseAlarms
      .flat()
      .map((alarm): Case => ({ ...alarmMoment(alarm, "false"), trial: alarm.trial })),
    Caught: incidents.filter(({ tone }) => tone === "good"),
  };

  function watch({ trial, atMs, title, detail }: Case): void {
    const scenario = report.scenarios[trial];
    if (isStale) notify("Things have changed since this was played. Run the bench again to watch it.");
    else
      showReplay({
        scenario: {
          ...scenario,
          layout: result.layout.id,
          monitor: { ...monitorOf(scenario), sensitivity, fallDeadlineMs },
        },
        atMs,
        about: `A run from the bench. ${title}. ${detail}.`,
      });
  }

  return (
    <section className="card stack" aria-label="Cases to watch">
      <div className="row">
        <h3 className="grow">Watch on the stage</h3>
        <Segmented
          label="Cases"
          value={list}
          options={(["Missed", "False alarms", "Caught"] as const).map((value) => ({
            value,
            label: `${value} ${formatCount(lists[value].length)}`,
          }))}
          onChange={setList}
        />
      </div>
      <div className="alarm-cases">
        <MomentList
          moments={lists[list]}
          runStartMs={report.scenarios[0].startMs}
          empty="There were none."
          onChoose={watch}
        />
      </div>
    </section>
  );
}
