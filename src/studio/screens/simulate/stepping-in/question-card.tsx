import { type ReactElement, useState } from "react";
import { useStore } from "zustand";
import type { Value } from "../../../../engine/model/input";
import { observedValues } from "../../../../engine/model/input-table";
import { type Model, procedureOf } from "../../../../engine/model/model";
import { nodeNames } from "../../../../engine/model/names";
import { rangeOf } from "../../../../engine/model/reading/number-range";
import { valueText } from "../../../../engine/model/sentences";
import type { Question } from "../../../../engine/simulation/trace/trace";
import { Button } from "../../../controls/button";
import { NumberField } from "../../../controls/fields/number-field";
import type { Playhead } from "../../../views/timeline/playhead";

type Props = {
  question: Question;
  atMs: number;
  model: Model;
  playhead: Playhead;
  onAnswer: (value: Value | undefined) => void;
};

/** Shown to the presenter once playback reaches the decision point that is waiting. */
export function QuestionCard({ question, atMs, model, playhead, onAnswer }: Props): ReactElement | null {
  const isReached = useStore(playhead, (state) => state.atMs >= atMs);
  const input = model.inputs.find(({ id }) => id === question.input);
  const [usual] = [...observedValues(model, question.input)].toSorted((a, b) => b[1] - a[1]).at(0) ?? [];
  const [typed, setTyped] = useState(typeof usual === "number" ? usual : 1);
  if (!isReached || !input) return null;
  const heading = input.name.endsWith("?") ? input.name : `${input.name}?`;
  const point = nodeNames(model, procedureOf(model, question.procedure)).get(question.node);
  const { min, isWhole } = rangeOf(model, input);
  const choices = input.type === "yesNo" ? [true, false] : (input.choices ?? []);
  return (
    <section className="simulate-question card stack" aria-label="A question for you" aria-live="polite">
      <div>
        {point?.toLowerCase() !== heading.toLowerCase() && <p className="soft">{point}</p>}
        <h2>{heading}</h2>
      </div>
      <div className="row">
        {input.type === "number" ? (
          <form
            className="row"
            onSubmit={(event) => {
              event.preventDefault();
              onAnswer(typed);
            }}
          >
            <NumberField
              label={input.name}
              hideLabel
              min={min}
              decimals={isWhole ? 0 : 3}
              value={typed}
              onCommit={setTyped}
            />
            <Button variant="primary" type="submit" autoFocus>
              Answer
            </Button>
          </form>
        ) : (
          choices.map((choice, index) => (
            <Button
              key={String(choice)}
              variant="primary"
              autoFocus={index === 0}
              onPress={() => onAnswer(choice)}
            >
              {valueText(choice)}
            </Button>
          ))
        )}
        <Button variant="quiet" onPress={() => onAnswer(undefined)}>
          Let the model decide
        </Button>
      </div>
    </section>
  );
}
