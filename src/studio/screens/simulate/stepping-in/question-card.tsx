import { type ReactNode, useState } from "react";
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
import { QuestionFrame } from "../../../views/run/question-frame";
import { useKeys } from "../../../views/run/use-keys";
import type { Playhead } from "../../../views/timeline/playhead";

type Props = {
  question: Question;
  atMs: number;
  model: Model;
  playhead: Playhead;
  onAnswer: (value: Value | undefined) => void;
};

/** Shown to the presenter once playback reaches the decision point that is waiting. */
export function QuestionCard({ atMs, playhead, ...props }: Props): ReactNode {
  const isReached = useStore(playhead, (state) => state.atMs >= atMs);
  return isReached && <Asking {...props} />;
}

function Asking({ question, model, onAnswer: answer }: Omit<Props, "atMs" | "playhead">): ReactNode {
  const input = model.inputs.find(({ id }) => id === question.input);
  const [usual] = [...observedValues(model, question.input)].toSorted((a, b) => b[1] - a[1]).at(0) ?? [];
  const [typed, setTyped] = useState(typeof usual === "number" ? usual : 1);
  const choices = input?.type === "yesNo" ? [true, false] : (input?.choices ?? []);
  // The card stays until the run has been worked out again, and a second press must not answer twice.
  const [isAnswered, setIsAnswered] = useState(false);
  function onAnswer(value: Value | undefined): void {
    if (!isAnswered) answer(value);
    setIsAnswered(true);
  }
  useKeys({ Enter: () => onAnswer(input?.type === "number" ? typed : choices[0]) });
  if (!input) return null;
  const heading = input.name.endsWith("?") ? input.name : `${input.name}?`;
  const point = nodeNames(model, procedureOf(model, question.procedure)).get(question.node);
  const { min, isWhole } = rangeOf(model, input);
  return (
    <QuestionFrame className="simulate-question" label="A question for you">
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
    </QuestionFrame>
  );
}
