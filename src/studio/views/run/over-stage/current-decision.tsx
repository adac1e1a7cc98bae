import { Split } from "lucide-react";
import type { ReactElement } from "react";
import { useStore } from "zustand";
import { type Model, procedureOf } from "../../../../engine/model/model";
import { type DecisionPoint, nodeOf } from "../../../../engine/model/procedure";
import { operandText, valueText } from "../../../../engine/model/sentences";
import { decisionsBefore, observationAt, stepAt } from "../../../../engine/simulation/trace/moment";
import type { AgentTrack } from "../../../../engine/simulation/trace/trace";
import type { Playhead } from "../../timeline/playhead";

type Props = { agent: AgentTrack; model: Model; playhead: Playhead };

/** The decision point's name, and the inputs that it went by. */
function inWords({ nodes, decisions, reasons }: AgentTrack, model: Model, row: number): [string, string] {
  const { procedure, node } = nodes[decisions.node[row]];
  const { name, rules } = nodeOf(procedureOf(model, procedure), node) as DecisionPoint;
  const facts = new Map<string, string>();
  for (const reason of reasons[decisions.reasons[row]]) {
    for (const side of ["left", "right"] as const) {
      const [operand, { value }] = [rules[reason.rule].when[reason.condition][side], reason[side]];
      if (operand.kind === "input" && value !== undefined)
        facts.set(operandText(model, operand), valueText(value));
    }
  }
  const isNamedAfter = (input: string) =>
    facts.size === 1 && name.toLowerCase().includes(input.toLowerCase());
  const said = [...facts].map(([input, value]) => (isNamedAfter(input) ? value : `${input}: ${value}`));
  return [name, rules.length === 0 ? "by chance" : said.join(", ")];
}

/** The decisions that led to the task under way. */
export function CurrentDecision({ agent, model, playhead }: Props): ReactElement[] {
  const step = useStore(playhead, ({ atMs }) => stepAt(agent, atMs));
  const rows = step < 0 ? [] : decisionsBefore(agent, observationAt(agent, agent.steps.chosenMs[step]), step);
  return rows.slice(-2).map((row) => {
    const [name, facts] = inWords(agent, model, row);
    return (
      <p key={row} data-tone="decision" data-testid="decision" data-filmed>
        <Split size="1em" aria-hidden />
        <span>
          <bdi>{name}</bdi> <bdi className="simulate-facts">{facts}</bdi>
        </span>
      </p>
    );
  });
}
