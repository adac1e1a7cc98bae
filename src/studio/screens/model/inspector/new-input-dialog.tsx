import { type ReactElement, useState } from "react";
import type { Condition } from "../../../../engine/model/condition";
import type { Edit } from "../../../../engine/model/edit/editing";
import { addInput, conditionOn } from "../../../../engine/model/edit/rules";
import type { Input } from "../../../../engine/model/input";
import { Button } from "../../../controls/button";
import { Dialog } from "../../../controls/dialog";
import { Field } from "../../../controls/fields/field";
import { LiveField } from "../../../controls/fields/live-field";
import { Segmented } from "../../../controls/fields/segmented";
import { optionsFrom } from "../../../controls/fields/select";
import { apply } from "../editing/apply";

export const TYPE_NAMES = { yesNo: "Yes or no", number: "Number", choice: "Choice" };

export function choicesIn(text: string): string[] {
  return [...new Set(text.split("\n").flatMap((line) => line.trim() || []))];
}

type NewInputDialogProps = { reading?: (condition: Condition) => Edit; onClose: () => void };

/** Adds an input and, in the same undo, whatever `reading` makes of a first condition on it. */
export function NewInputDialog({ reading, onClose }: NewInputDialogProps): ReactElement {
  const [name, setName] = useState("");
  const [type, setType] = useState<Input["type"]>("yesNo");
  const [choices, setChoices] = useState("");
  const isComplete = name.trim() !== "" && (type !== "choice" || choicesIn(choices).length > 1);

  function add(): void {
    if (!isComplete) return;
    apply("Add input", (model, id) => {
      const added = addInput(name.trim(), type, choicesIn(choices))(model, id);
      if (!reading) return added;
      return reading(conditionOn(added, { kind: "input", input: added.inputs[added.inputs.length - 1].id }))(
        added,
        id,
      );
    });
    onClose();
  }

  return (
    <Dialog
      title="A new input"
      onClose={onClose}
      hasCancel
      actions={
        <Button variant="primary" isDisabled={!isComplete} onPress={add}>
          Add input
        </Button>
      }
    >
      <LiveField
        label="What does the decision depend on?"
        hint="Such as “patient is in isolation” or “number of medications”."
        autoFocus
        value={name}
        onChange={setName}
        onKeyUp={({ key }) => key === "Enter" && add()}
      />
      <Segmented label="Kind of answer" value={type} options={optionsFrom(TYPE_NAMES)} onChange={setType} />
      {type === "choice" && (
        <Field label="Choices" hint="At least two, one on each line.">
          {(control) => (
            <textarea
              {...control}
              className="field-input"
              rows={4}
              value={choices}
              onChange={({ target }) => setChoices(target.value)}
            />
          )}
        </Field>
      )}
    </Dialog>
  );
}
