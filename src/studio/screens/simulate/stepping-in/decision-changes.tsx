import { dequal } from "dequal";
import { type ReactElement, type ReactNode, useState } from "react";
import type { Edit } from "../../../../engine/model/edit/editing";
import { putInput } from "../../../../engine/model/edit/rules";
import { roomFor, shareOf } from "../../../../engine/model/edit/shares";
import { setShare } from "../../../../engine/model/edit/transitions";
import { drawnSourceOf, type Input, type Value } from "../../../../engine/model/input";
import { observedValues } from "../../../../engine/model/input-table";
import type { Model } from "../../../../engine/model/model";
import { inputsReadBy } from "../../../../engine/model/model";
import { nodeNames } from "../../../../engine/model/names";
import { procedureAsRun } from "../../../../engine/model/play/as-run";
import { listIdsOf, listOf } from "../../../../engine/model/procedure";
import { inOrderMet } from "../../../../engine/model/reading/order-met";
import { valueText, whenText } from "../../../../engine/model/sentences";
import { shiftOf } from "../../../../engine/simulation/scenario/scenario";
import { observationAt } from "../../../../engine/simulation/trace/moment";
import { rowAt } from "../../../../engine/simulation/trace/table";
import type { RunResult } from "../../../../workers/simulation";
import { ShareField } from "../../../controls/fields/number-field";
import { optionsFrom, Select } from "../../../controls/fields/select";
import { commit, useProject } from "../../../state/project/store";
import { useRunCounts } from "../../../views/graph/use-transitions";
import type { Playhead } from "../../../views/timeline/playhead";
import type { PlayOn } from "./play-on";

type Props = { run: RunResult; member: number; playhead: Playhead; playOn: PlayOn };

const MOST_VALUES = 20;
const MOST_EXITS = 5;

function valuesOf(model: Model, { id, type, choices = [] }: Input): Value[] {
  if (type !== "number") return type === "yesNo" ? [true, false] : choices;
  const seen = [...observedValues(model, id)].sort((a, b) => b[1] - a[1]).slice(0, MOST_VALUES);
  return seen.length > 0 ? seen.map(([value]) => Number(value)).sort((a, b) => a - b) : [0, 1, 2, 3, 4, 5];
}

const asks = ({ inputs }: Model) => inputs.some(({ source }) => source.kind === "ask");

type InputProps = {
  model: Model;
  input: Input;
  fixed?: Value;
  onChange: (input: Input, fixed?: Value) => void;
};

/** An input that is perceived cannot be asked for without losing what it perceives, so that is left to the editor. */
function InputChoice({ model, input, fixed, onChange }: InputProps): ReactElement {
  const values = [...new Set([...valuesOf(model, input), ...(fixed === undefined ? [] : [fixed])])];
  const { kind } = input.source;
  const fallback = drawnSourceOf(input);
  function choose(choice: string): void {
    if (choice === "ask") onChange(kind === "ask" ? input : { ...input, source: { kind: "ask", fallback } });
    else if (choice === "model") onChange(kind === "ask" ? { ...input, source: fallback } : input);
    else onChange(input, values[Number(choice)]);
  }
  return (
    <Select
      label={input.name}
      value={fixed !== undefined ? String(values.indexOf(fixed)) : kind === "ask" ? "ask" : "model"}
      options={[
        { value: "model", label: "As in the model" },
        ...(kind === "perceived" ? [] : optionsFrom({ ask: "Ask the room" })),
        ...values.map((value, index) => ({ value: String(index), label: `Always ${valueText(value)}` })),
      ]}
      onChange={choose}
    />
  );
}

/** One decision point's inputs and chances. A change plays the observation under way again, with the same seed. */
export function DecisionChanges({ run: { resolved, trace }, member, playhead, playOn }: Props): ReactNode {
  const { scenario } = resolved;
  const [{ model: modelId, inputs: fixed = [] }, agent] = [scenario.cast[member], trace.agents[member]];
  const model = useProject(({ models }) => models.find(({ id }) => id === modelId));
  const points = (model?.procedures ?? []).flatMap((procedure) =>
    inOrderMet(procedure).flatMap((point) => (point.kind === "decision" ? { procedure, point } : [])),
  );
  const [chosen, choose] = useState(() => {
    const { atMs } = playhead.getState();
    const latest = rowAt(agent.decisions.atMs, atMs);
    // Until this observation has come to a decision, its first is the one of interest.
    const isOwn = agent.decisions.atMs[latest] >= agent.observations.startMs[observationAt(agent, atMs)];
    const last = agent.nodes[agent.decisions.node[isOwn ? latest : latest + 1]];
    return points.findIndex(
      ({ procedure, point }) => procedure.id === last?.procedure && point.id === last.node,
    );
  });
  const { counts } = useRunCounts(model);
  if (!model)
    return (
      <p className="soft">She plays a saved version of the model, whose decision points cannot be changed.</p>
    );
  if (points.length === 0) return <p className="soft">This model has no decision points to change.</p>;
  const { procedure, point } = points[chosen] ?? points[0];
  const names = nodeNames(model, procedure);

  const change = (edit: Edit, inputs = fixed) => {
    const edited = edit(model, procedure.id);
    const isSameModel = dequal(edited, model);
    if (isSameModel && dequal(inputs, fixed)) return;
    const row = observationAt(agent, playhead.getState().atMs);
    playOn((next) => {
      const { startMs } = next.trace.agents[member].observations;
      return startMs[Math.min(row, startMs.length - 1)] ?? next.trace.startMs;
    });
    commit("change a decision point", (project) => {
      if (!isSameModel) project.models[project.models.findIndex(({ id }) => id === modelId)] = edited;
      const saved = project.scenarios.find(({ id }) => id === scenario.id);
      if (!saved) return;
      if (inputs !== fixed) saved.cast[member].inputs = inputs.length > 0 ? inputs : undefined;
      if (!asks(model) && asks(edited))
        saved.asksAfterMs = (agent.observations.startMs[row] ?? trace.startMs) - trace.startMs;
    });
  };

  const asRun = procedureAsRun(model, procedure, counts);
  const read = inputsReadBy(point.rules);
  return (
    <>
      <div>
        <h3>Change a decision point</h3>
        <p className="soft small">
          This {scenario.observationName.toLowerCase()} then plays again with the same seed.
        </p>
      </div>
      <Select
        label="Decision point"
        hideLabel
        value={Math.max(0, chosen)}
        options={points.map((each, value) => ({ value, label: each.point.name }))}
        onChange={choose}
      />
      {model.inputs
        .filter(({ id }) => read.has(id))
        .map((input) =>
          shiftOf(scenario)?.patientInputs.includes(input.id) ? (
            <p key={input.id} className="soft small">
              “{input.name}” describes each patient, and stays the same all shift.
            </p>
          ) : (
            <InputChoice
              key={input.id}
              model={model}
              input={input}
              fixed={fixed.find((each) => each.input === input.id)?.value}
              onChange={(changed, value) =>
                change(putInput(changed), [
                  ...fixed.filter((each) => each.input !== input.id),
                  ...(value === undefined ? [] : [{ input: input.id, value }]),
                ])
              }
            />
          ),
        )}
      {listIdsOf(point).map((list, index) => {
        const [exits, rule] = [listOf(asRun, list) ?? [], point.rules.at(index)];
        const heading = rule ? whenText(model, rule.when) : index > 0 ? "Otherwise" : "By chance";
        return (
          <fieldset key={list.rule ?? ""} className="simulate-shares">
            <legend>{heading}</legend>
            {exits.slice(0, MOST_EXITS).map((exit) => (
              <div key={exit.to} className="row">
                <bdi className="grow">{names.get(exit.to)}</bdi>
                <ShareField
                  label={`Chance of ${names.get(exit.to)}`}
                  hideLabel
                  share={shareOf(exits, exit)}
                  most={roomFor(exits, exit.to)}
                  isDisabled={roomFor(exits, exit.to) === undefined}
                  onCommit={(share) => change(setShare(list, exit.to, share))}
                />
              </div>
            ))}
          </fieldset>
        );
      })}
    </>
  );
}
