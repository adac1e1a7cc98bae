import { Check, X } from "lucide-react";
import type { ReactElement } from "react";
import { useStore } from "zustand";
import type { Condition } from "../../../../engine/model/condition";
import { type Model, procedureOf } from "../../../../engine/model/model";
import { taskName } from "../../../../engine/model/names";
import { type DecisionPoint, nodeOf, START } from "../../../../engine/model/procedure";
import { conditionText, operandText, valueText } from "../../../../engine/model/sentences";
import { taskSentence } from "../../../../engine/simulation/narration/task-sentence";
import { observationAt, stepsOf, taskOfStep } from "../../../../engine/simulation/trace/moment";
import type { Reason } from "../../../../engine/simulation/trace/reasons";
import { rowAt } from "../../../../engine/simulation/trace/table";
import type { AgentTrack } from "../../../../engine/simulation/trace/trace";
import { formatClock } from "../../timeline/clock";
import type { Playhead } from "../../timeline/playhead";

const MOST_DECISIONS_LISTED = 30;

const PROVENANCE = {
  drawn: "it was",
  perceived: "she believed",
  answered: "you answered",
  guessed: "she guessed",
};

/** "(she believed 2)", with each side named when the condition compares two things that vary. */
function readingsText(model: Model, condition: Condition, reason: Reason): string {
  const sides = (["left", "right"] as const).filter(
    (side) => !["literal", "clock"].includes(condition[side].kind),
  );
  const texts = sides.map((side) => {
    const [operand, { value, from = "drawn" }] = [condition[side], reason[side]];
    let shown = value === undefined ? "not recorded" : valueText(value);
    if (operand.kind === "previous") shown = value === START ? "the start" : taskName(model, String(value));
    return `${sides.length > 1 ? `${operandText(model, operand)}: ` : ""}${PROVENANCE[from]} ${shown}`;
  });
  return texts.length > 0 ? `(${texts.join("; ")})` : "";
}

type DecisionProps = { agent: AgentTrack; model: Model; row: number; observation: number };

function Decision({ agent, model, row, observation }: DecisionProps): ReactElement {
  const { decisions } = agent;
  const { procedure, node } = agent.nodes[decisions.node[row]];
  const point = nodeOf(procedureOf(model, procedure), node) as DecisionPoint;
  const [atMs, step, chosen] = [decisions.atMs[row], decisions.step[row], decisions.rule[row]];
  const next = step < stepsOf(agent, observation)[1] ? model.tasks[taskOfStep(agent, step)] : undefined;
  const isOver = Number.isFinite(agent.observations.endMs[observation]);
  return (
    <li>
      <p className="row">
        <strong className="grow">{point.name}</strong>
        <span className="soft small">{formatClock(atMs, atMs)}</span>
      </p>
      <ul>
        {agent.reasons[decisions.reasons[row]].map((reason) => {
          const { rule, condition, held } = reason;
          const asked = point.rules[rule].when[condition];
          const Icon = held ? Check : X;
          return (
            <li key={`${rule} ${condition}`} data-held={held || undefined}>
              <Icon size={14} aria-label={held ? "Held" : "Did not hold"} role="img" />
              <span>
                {conditionText(model, asked)}{" "}
                <span className="soft">{readingsText(model, asked, reason)}</span>
              </span>
            </li>
          );
        })}
      </ul>
      <p>
        {chosen >= 0 ? `By rule ${chosen + 1}` : point.rules.length > 0 ? "No rule applied" : "By chance"}
        {(next || isOver) && (
          <>
            {" "}
            → <strong>{next ? taskSentence(next) : "the end"}</strong>
          </>
        )}
      </p>
    </li>
  );
}

type Props = { agent: AgentTrack; model: Model; playhead: Playhead };

/** The decisions so far in the observation under way, latest first, each with the facts that settled it. */
export function DecisionLog({ agent, model, playhead }: Props): ReactElement {
  const observation = useStore(playhead, ({ atMs }) => observationAt(agent, atMs));
  const latest = useStore(playhead, ({ atMs }) => rowAt(agent.decisions.atMs, atMs));
  const count = latest + 1 - (agent.observations.firstDecision[observation] ?? 0);
  if (count <= 0) return <p className="soft">None yet. Each appears here as she makes it.</p>;
  return (
    <ol className="plain-list simulate-decisions">
      {Array.from({ length: Math.min(count, MOST_DECISIONS_LISTED) }, (_, back) => latest - back).map(
        (row) => (
          <Decision key={row} {...{ agent, model, row, observation }} />
        ),
      )}
    </ol>
  );
}
