import { X } from "lucide-react";
import type { ReactElement } from "react";
import { COMPARISONS, type Condition, type Operand } from "../../../engine/model/condition";
import { conditionOn } from "../../../engine/model/edit/rules";
import type { Model } from "../../../engine/model/model";
import { COMPARISON_WORDS, operandText } from "../../../engine/model/sentences";
import { IconButton } from "../../controls/button";
import { type Option, Select } from "../../controls/fields/select";
import { choicesFor, ValueField } from "./value-field";
import "./condition.css";

const GROUPS: Partial<Record<Operand["kind"], string>> = {
  input: "Inputs",
  times: "How often a task was done",
};

export function operandKey(operand: Operand): string {
  return JSON.stringify(operand, ["kind", "input", "task", "back"]);
}

function operandsIn(model: Model): Operand[] {
  return [
    ...model.inputs.map(({ id }): Operand => ({ kind: "input", input: id })),
    { kind: "passes" },
    { kind: "previous", back: 1 },
    { kind: "previous", back: 2 },
    { kind: "clock" },
    ...model.tasks.map(({ id }): Operand => ({ kind: "times", task: id })),
  ];
}

/** The menu of `operands`, with `chosen` among them even if it has been deleted. */
function optionsOf(model: Model, operands: Operand[], chosen: Operand): Option<string>[] {
  const byKey = new Map([...operands, chosen].map((operand) => [operandKey(operand), operand]));
  return [...byKey].flatMap(([value, operand]) =>
    operand.kind === "literal"
      ? []
      : { value, label: operandText(model, operand), group: GROUPS[operand.kind] ?? "So far" },
  );
}

type Props = {
  model: Model;
  condition: Condition;
  isFirst: boolean;
  onChange: (condition: Condition) => void;
  onRemove: () => void;
  /** Left out, only the inputs that the model has are offered. */
  onNewInput?: () => void;
};

export function ConditionRow({
  model,
  condition,
  isFirst,
  onChange,
  onRemove,
  onNewInput,
}: Props): ReactElement {
  const { left, is, right } = condition;
  const operands = operandsIn(model);
  const isNumber = (operand: Operand) => choicesFor(model, operand) === undefined;
  const comparisons = isNumber(left) ? COMPARISONS : COMPARISONS.slice(0, 2);
  const rivals = operands.filter(
    (each) => isNumber(each) && each.kind !== "clock" && operandKey(each) !== operandKey(left),
  );
  return (
    <div className="condition">
      <strong>{isFirst ? "If" : "and"}</strong>
      <Select
        label="What to look at"
        hideLabel
        value={operandKey(left)}
        options={[
          ...(onNewInput ? [{ value: "new", label: "A new input…", group: GROUPS.input }] : []),
          ...optionsOf(model, operands, left),
        ]}
        onChange={(key) => (key === "new" ? onNewInput?.() : onChange(conditionOn(model, JSON.parse(key))))}
      />
      <IconButton size="small" icon={X} label="Remove this condition" onPress={onRemove} />
      <div className="condition-test">
        <Select
          label="Comparison"
          hideLabel
          value={is}
          options={comparisons.map((value) => ({ value, label: COMPARISON_WORDS[value] }))}
          onChange={(comparison) => onChange({ ...condition, is: comparison })}
        />
        {right.kind === "literal" && (
          <ValueField
            label="Value"
            hideLabel
            model={model}
            operand={left}
            value={right.value}
            onChange={(value) => onChange({ ...condition, right: { kind: "literal", value } })}
          />
        )}
        {isNumber(left) && left.kind !== "clock" && (
          <span
            className={right.kind === "literal" ? "condition-kind" : undefined}
            title="Compare with a number, or with something else"
          >
            <Select
              label="Compare with"
              hideLabel
              value={right.kind === "literal" ? "" : operandKey(right)}
              none="a number"
              options={optionsOf(model, rivals, right)}
              onChange={(key) =>
                onChange({ ...condition, right: key ? JSON.parse(key) : { kind: "literal", value: 1 } })
              }
            />
          </span>
        )}
      </div>
    </div>
  );
}
