// A rule's scores as the cells of a table, on the screen and in the report.

import type { ReactElement } from "react";
import type { RuleScore, SetScore } from "../../../../engine/experiments/trials/rule-scores";
import { INCIDENT_TRAITS, type IncidentKind } from "../../../../engine/simulation/scenario/incident";
import { formatDuration } from "../../../../engine/text";
import { afterText, formatInterval, formatRate } from "./rate-text";

export const RULE_HEADS = ["Catches by itself", "False alarms a week", "Lost without it"];

const NARROWED: Partial<Record<IncidentKind, string>> = {
  fall: "Fall in that room",
  "dead-sensor": "Dead sensor that it reads",
};

function Catches({
  catches,
  kinds,
  narrowed,
}: SetScore & { kinds?: IncidentKind[]; narrowed?: IncidentKind[] }): ReactElement {
  const own = catches.filter(({ kind }) => kinds?.includes(kind) ?? true);
  return (
    <td>
      {own.length === 0 && <span className="soft">{kinds?.length === 0 ? "–" : "Not tried"}</span>}
      {own.map(({ kind, caught, incidents, caughtAfterMs }) => (
        <div key={kind} className={caught === 0 ? "soft" : undefined}>
          {(narrowed?.includes(kind) && NARROWED[kind]) || INCIDENT_TRAITS[kind].label}:{" "}
          {incidents > 0 ? `${caught} of ${incidents}` : "all found first"}
          {caughtAfterMs && (
            <span className="soft">
              , {caught > 1 && "those typically "}
              <span className="layout-beside">{afterText(caughtAfterMs.median)}</span>
            </span>
          )}
        </div>
      ))}
    </td>
  );
}

function FalseAlarms({ falseAWeek }: SetScore): ReactElement {
  return (
    <td>
      <div>{formatRate(falseAWeek.mean)}</div>
      <div className="soft small">{formatInterval(falseAWeek, formatRate)}</div>
    </td>
  );
}

export function RuleCells({ score, isFor }: { score: RuleScore; isFor: IncidentKind[] }): ReactElement {
  const isTried = score.catches.some(({ kind }) => isFor.includes(kind));
  return (
    <>
      <Catches {...score} kinds={isFor} />
      <FalseAlarms {...score} />
      <td>
        {score.lost.length === 0 && <span className="soft">{isTried ? "Nothing" : "–"}</span>}
        {score.lost.map(({ kind, missed, laterMs }) => (
          <div key={kind}>
            {INCIDENT_TRAITS[kind].label}:{" "}
            {missed > 0 ? <span data-worse>{missed} more missed</span> : `${formatDuration(laterMs)} later`}
          </div>
        ))}
      </td>
    </>
  );
}

/** `span` is how many columns come after its own. */
export function TogetherRow({ together, span }: { together: SetScore; span: number }): ReactElement {
  return (
    <tr>
      <th scope="row">
        <strong>All the rules together</strong>
      </th>
      <Catches {...together} />
      <FalseAlarms {...together} />
      <td colSpan={span} />
    </tr>
  );
}
