import { type ReactElement, useMemo } from "react";
import type { DayValidation } from "../../../../engine/analysis/days/validation";
import type { Model } from "../../../../engine/model/model";
import { behaviourIdOf } from "../../../../engine/model/routine";
import { counted, formatCount } from "../../../../engine/text";
import { taskColour } from "../../../controls/task-colour";
import { behaviourColour } from "../../../views/days/colours";
import { Headline } from "../fit/headline";
import { VerdictCard } from "../fit/verdict-card";
import { CurveGallery } from "./curve-gallery";
import { DayPictures } from "./day-pictures";
import { TestTable } from "./test-table";
import { TotalsTable } from "./totals-table";
import "./day-report.css";

export function DayReport({ model, report }: { model: Model; report: DayValidation }): ReactElement {
  const { days, timeUseDistance: distance, tests, isInferred } = report;
  const others = isInferred ? "Other days" : "Other real days";
  const colourOf = useMemo(
    () => (activity: string) => {
      const behaviour = model.routine?.behaviours.find(
        ({ id, name }) => id === behaviourIdOf(activity) || name === activity,
      );
      return behaviour ? behaviourColour(behaviour) : taskColour(activity);
    },
    [model],
  );
  const percent = (name: string, value: number) => ({ name, value, text: `${(100 * value).toFixed(1)}%` });
  const passed = (name: string, value: number) => ({ name, value, text: `${value}/${tests.of}` });
  return (
    <>
      <VerdictCard verdict={report.verdict}>
        {report.protocol === "halves"
          ? `To test it fairly, it was fitted again to every other day (${formatCount(days.trained)}), given your edits, and tried on the remaining ${formatCount(days.tested)}.`
          : `It was not fitted to this diary, so it was tried as it is on every other day (${counted(days.tested, "day")}).`}
      </VerdictCard>
      <div className="results-row">
        <Headline
          title="How differently is the day spent?"
          bars={[percent("This routine", distance.model), percent(others, distance.replay)]}
        >
          Lower is better (time-use distance): the share of each hour that is spent otherwise than on the test
          days. The other days show how much is chance.
        </Headline>
        <Headline
          title="Do start times and durations match?"
          whole={tests.of || 1}
          bars={[passed("This routine", tests.model), passed(others, tests.replay)]}
        >
          Higher is better. Each common activity has two tests: whether it starts, and whether it lasts, as on
          the test days.
        </Headline>
      </div>
      <TotalsTable {...report} />
      <DayPictures pictures={report.pictures} colourOf={colourOf} isInferred={isInferred} />
      <TestTable rows={tests.rows} />
      <CurveGallery curves={report.curves} colourOf={colourOf} />
    </>
  );
}
