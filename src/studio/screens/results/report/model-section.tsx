import type { ReactElement } from "react";
import type { DayValidation } from "../../../../engine/analysis/days/validation";
import type { TrustReport } from "../../../../engine/analysis/fit/trust";
import { asMined } from "../../../../engine/model/as-mined";
import { type Model, modelNoun } from "../../../../engine/model/model";
import { changesBetween } from "../../../../engine/model/reading/compare";
import { routineChanges } from "../../../../engine/model/reading/compare-routines";
import { describeModel } from "../../../../engine/model/reading/describe";
import { counted } from "../../../../engine/text";
import { Picture, Points } from "../../../panels/report/parts";
import type { Sheet } from "../../../views/figures/sheet";
import { TotalsTable } from "../days/totals-table";
import { WholeObservations } from "./whole-observations";

const MOST_HABITS = 15;

/** A routine has `days` in place of `graph` and `fit`. `unfit` is why the fit could not be tested. */
export type ModelEvidence = {
  model: Model;
  graph?: Sheet;
  fit?: TrustReport;
  days?: DayValidation;
  unfit?: string;
};

export function ModelSection({ model, graph, fit, days, unfit }: ModelEvidence): ReactElement {
  const mined = asMined(model);
  const edits = mined
    ? [
        ...(model.routine ? routineChanges(mined.routine, model.routine) : []),
        ...model.procedures.flatMap(({ id }) => changesBetween(mined, model, id)),
      ]
    : [];
  const { decisionPoints, habits } = describeModel(model);
  return (
    <section>
      <h2>Model: {model.name}</h2>
      <p className="soft">
        {!model.mining
          ? "Drawn by hand, assumed or imported."
          : model.routine
            ? `A daily routine, fitted to ${model.mining.training.isInferred ? "activities that were inferred from a sensor log" : "the diary"}.`
            : `Built from ${counted(model.mining.training.observations, modelNoun(model))} by the ${model.mining.settings.method} method.`}
      </p>
      <h3>Can it be trusted?</h3>
      {fit ? (
        <WholeObservations report={fit} />
      ) : days ? (
        <>
          <p>{days.verdict.sentence}</p>
          <TotalsTable {...days} />
        </>
      ) : (
        <p>Its fit was not tested. {unfit}</p>
      )}
      {mined && (
        <>
          <h3>Expert edits</h3>
          <Points
            items={edits.map(({ kind, text }) => `${text} (${kind})`)}
            none="None: it is as it was built."
          />
        </>
      )}
      {graph && <Picture title="The model’s tasks, and what follows each" sheet={graph} />}
      {decisionPoints.length > 0 && <h3>Decision points</h3>}
      {decisionPoints.map(({ name, rules }) => (
        <div key={name} className="small">
          <strong>{name}</strong>
          <Points items={rules} />
        </div>
      ))}
      {habits.length > 0 && (
        <div className="small">
          <h3>
            {habits.length > MOST_HABITS ? `The strongest of ${counted(habits.length, "habit")}` : "Habits"}
          </h3>
          <Points items={habits.slice(0, MOST_HABITS)} />
        </div>
      )}
    </section>
  );
}
