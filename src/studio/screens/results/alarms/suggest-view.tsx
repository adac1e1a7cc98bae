// A budget and prices, and the layout that is suggested for them.

import { Lightbulb } from "lucide-react";
import type { ReactElement } from "react";
import { incidentsToTry, studyOf } from "../../../../engine/experiments/study/study";
import {
  ASSUMED_PRICES,
  type Budget,
  MOST_MONEY,
  NEW_BUDGET,
  PRICED,
  type Priced,
  priceName,
} from "../../../../engine/experiments/trials/budget";
import type { Suggestion } from "../../../../engine/experiments/trials/suggest";
import { isPet } from "../../../../engine/simulation/home/household";
import { monitorOf } from "../../../../engine/simulation/scenario/monitor";
import { layoutOf } from "../../../../engine/site/sensors/layouts";
import { Button } from "../../../controls/button";
import { NumberField } from "../../../controls/fields/number-field";
import { Notice } from "../../../controls/notice";
import { JobStatus, KeptJob, useJobResult } from "../../../jobs/kept-job";
import { currentProject } from "../../../state/project/store";
import { IncidentChoices } from "../study/incident-choices";
import { changeStudy, useStudy } from "../study/study-state";
import { basisOf, type ViewProps } from "./basis";
import { SuggestedLayout } from "./suggested-layout";

const suggesting = new KeptJob<Suggestion>("Trying sensors");

function changeBudget(label: string, change: (budget: Budget) => Partial<Budget>): void {
  const { budget = NEW_BUDGET } = studyOf(currentProject());
  changeStudy(label, { budget: { ...budget, ...change(budget) } });
}

function setPrice(what: Priced, price: number | undefined): void {
  changeBudget("Change a price", ({ prices: { [what]: _, ...others } }) => ({
    prices: price === undefined ? others : { ...others, [what]: price },
  }));
}

export function SuggestView({ resolved, scenario }: ViewProps): ReactElement {
  const study = useStudy();
  const [{ budget = NEW_BUDGET }, wanted] = [study, incidentsToTry(study)];
  const { sensors } = layoutOf(resolved.site, scenario.layout);
  // Keeping the suggestion adds a layout and fits it, which must not put it out of date.
  const home = basisOf({ ...resolved, site: { ...resolved.site, layouts: undefined } });
  const basis = [home, wanted, budget, monitorOf(scenario).fallDeadlineMs];
  const { result, isStale, isRunning } = useJobResult(suggesting, basis);
  const needsImmune = scenario.cast.some(isPet) || sensors.some(({ isPetImmune }) => isPetImmune);
  const suggest = () =>
    suggesting.start(
      ({ run, onProgress }) => run((api) => api.suggestLayout(resolved, wanted, budget, onProgress)),
      basis,
    );

  return (
    <>
      <section className="card stack" aria-label="Budget and prices">
        <p className="soft">
          Give the price of one sensor of each kind, in your own currency, and what you can spend. Every place
          that could take a sensor is tried with your alarm rules.
        </p>
        <div className="alarm-prices">
          {PRICED.filter((what) => what !== "pet-immune" || needsImmune).map((what) => (
            <NumberField
              key={what}
              label={priceName(what)}
              value={budget.prices[what]}
              placeholder={`${ASSUMED_PRICES[what]} (assumed)`}
              min={0}
              max={MOST_MONEY}
              decimals={2}
              onCommit={(price) => setPrice(what, price)}
              onClear={() => setPrice(what, undefined)}
            />
          ))}
        </div>
        <details>
          <summary>What it should catch</summary>
          <div className="stack alarm-wanted">
            <IncidentChoices />
          </div>
        </details>
        <div className="alarm-controls">
          <NumberField
            label="Budget"
            value={budget.amount}
            min={0}
            max={MOST_MONEY}
            decimals={2}
            onCommit={(amount) => changeBudget("Change the budget", () => ({ amount }))}
          />
          <NumberField
            label="False alarms to bear"
            unit="a week"
            decimals={1}
            value={budget.falseAlarmsAWeek}
            min={0}
            max={100}
            onCommit={(falseAlarmsAWeek) =>
              changeBudget("Change the false alarms to bear", () => ({ falseAlarmsAWeek }))
            }
          />
          <span className="grow" />
          <Button variant="primary" icon={Lightbulb} isDisabled={isRunning} onPress={suggest}>
            Suggest
          </Button>
        </div>
        <JobStatus job={suggesting} />
        {isStale && !isRunning && (
          <Notice tone="warning">Something has changed since this was suggested. Press Suggest again.</Notice>
        )}
      </section>
      {result && (
        <div className="alarms" data-stale={isStale || isRunning}>
          <SuggestedLayout
            resolved={resolved}
            scenario={scenario}
            suggestion={result}
            isStale={isStale || isRunning}
          />
        </div>
      )}
    </>
  );
}
