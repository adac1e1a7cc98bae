import { dequal } from "dequal";
import { type ReactElement, useState } from "react";
import { baselineOf } from "../../../../engine/model/edit/rewrites";
import { deleteInput, putInput, withChoices } from "../../../../engine/model/edit/rules";
import type { Input } from "../../../../engine/model/input";
import type { Model } from "../../../../engine/model/model";
import { DeleteButton } from "../../../controls/button";
import { TextField } from "../../../controls/fields/text-field";
import { OriginMark } from "../../../controls/section";
import { apply } from "../editing/apply";
import { Card } from "./card";
import { InputSource, SOURCE_NAMES } from "./input-source";
import { choicesIn, TYPE_NAMES } from "./new-input-dialog";

export function InputCard({ model, input }: { model: Model; input: Input }): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  const mined = baselineOf(model)?.inputs.find(({ id }) => id === input.id);
  const put = (changed: Input) => apply("Change input", putInput(changed));
  return (
    <Card
      isOpen={isOpen}
      onToggle={() => setIsOpen(!isOpen)}
      title={input.name}
      summary={`${TYPE_NAMES[input.type]} · ${SOURCE_NAMES[input.source.kind]}`}
    >
      <TextField
        label="Name of the input"
        value={input.name}
        onCommit={(name) => put({ ...input, name: name.trim() || input.name })}
      />
      {input.type === "choice" && (
        <TextField
          label="Choices, one on each line"
          multiline
          value={input.choices?.join("\n") ?? ""}
          onCommit={(text) => choicesIn(text).length > 0 && put(withChoices(input, choicesIn(text)))}
        />
      )}
      <InputSource model={model} input={input} onChange={put} />
      <footer className="row">
        <OriginMark
          origin={dequal(mined?.source, input.source) ? "observed" : "edited"}
          what="the input"
          onReset={mined && (() => put({ ...mined, name: input.name }))}
        />
        <span className="grow" />
        <DeleteButton label="Delete the input" onPress={() => apply("Delete input", deleteInput(input.id))} />
      </footer>
    </Card>
  );
}
