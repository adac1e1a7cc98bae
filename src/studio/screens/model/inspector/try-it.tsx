import type { ReactElement } from "react";
import { holds, type Operand } from "../../../../engine/model/condition";
import { conditionOn } from "../../../../engine/model/edit/rules";
import type { Value } from "../../../../engine/model/input";
import type { Model } from "../../../../engine/model/model";
import { operandsOf } from "../../../../engine/model/model";
import type { DecisionPoint } from "../../../../engine/model/procedure";
import { listIdsOf } from "../../../../engine/model/procedure";
import { exitsText, operandText } from "../../../../engine/model/sentences";
import { operandKey } from "../../../panels/condition/condition-row";
import { ValueField } from "../../../panels/condition/value-field";
import type { Open } from "../../../state/project/editor-state";
import { useProcedureAsRun } from "../../../views/graph/use-transitions";

/** By operand key. */
export type Answers = ReadonlyMap<string, Value>;

function answerTo(model: Model, answers: Answers, operand: Operand): Value | undefined {
  if (operand.kind === "literal") return operand.value;
  if (operand.kind === "input" && !model.inputs.some(({ id }) => id === operand.input)) return undefined;
  const { right } = conditionOn(model, operand);
  const isCount = operand.kind === "passes" || operand.kind === "times";
  return answers.get(operandKey(operand)) ?? (isCount || right.kind !== "literal" ? 0 : right.value);
}

/** The index of the rule that the answers fire; one past the last for `otherwise`. */
export function ruleFor(model: Model, { rules }: DecisionPoint, answers: Answers): number {
  const answer = (operand: Operand) => answerTo(model, answers, operand);
  const index = rules.findIndex(({ when }) =>
    when.every(({ left, is, right }) => holds(answer(left), is, answer(right))),
  );
  return index < 0 ? rules.length : index;
}

type Props = Open & { point: DecisionPoint; answers: Answers; onChange: (answers: Answers) => void };

export function TryIt({ model, procedure, point, answers, onChange }: Props): ReactElement {
  const asked = new Map(
    operandsOf(point.rules).flatMap((operand) =>
      operand.kind === "literal" ? [] : [[operandKey(operand), operand]],
    ),
  );
  const index = ruleFor(model, point, answers);
  const asRun = useProcedureAsRun(model, procedure);
  return (
    <>
      <div className="field-inline">
        {[...asked].map(([key, operand]) => (
          <ValueField
            isInRange
            key={key}
            label={operandText(model, operand)}
            model={model}
            operand={operand}
            value={answerTo(model, answers, operand)}
            onChange={(value) => onChange(new Map(answers).set(key, value))}
          />
        ))}
      </div>
      <p className="try-it-outcome" role="status">
        <strong>{index < point.rules.length ? `Rule ${index + 1}` : "Otherwise"}</strong> →{" "}
        {exitsText(model, asRun, listIdsOf(point)[index])}
      </p>
    </>
  );
}
