import { Check, X } from "lucide-react";
import type { ReactElement } from "react";
import { capitalised } from "../../../engine/text";
import { Button } from "../../controls/button";
import { QuestionFrame } from "../run/question-frame";
import { useKeys } from "../run/use-keys";
import type { Asking } from "./use-chapter";

type Props = { asking: Asking; onReveal: (picked?: string) => void; onNext: () => void };

export function RoomQuestionCard({ asking, onReveal, onNext }: Props): ReactElement {
  const { question, isRevealed, picked } = asking;
  const { prompt, choices, answer, says } = question;
  useKeys({
    Enter: onNext,
    ...Object.fromEntries(choices.map((choice, index) => [index + 1, () => isRevealed || onReveal(choice)])),
  });
  return (
    <QuestionFrame className="story-question" label="A question for the room">
      <h3>{prompt}</h3>
      <ol className="plain-list">
        {choices.map((choice, index) => {
          const verdict = !isRevealed
            ? undefined
            : choice === answer
              ? "right"
              : choice === picked
                ? "wrong"
                : "other";
          return (
            <li key={choice} data-verdict={verdict}>
              <Button isDisabled={isRevealed} onPress={() => onReveal(choice)}>
                {verdict === "right" ? (
                  <Check size="1.2em" role="img" aria-label="The answer:" />
                ) : verdict === "wrong" ? (
                  <X size="1.2em" role="img" aria-label="Not" />
                ) : (
                  <kbd aria-hidden>{index + 1}</kbd>
                )}
                <bdi>{capitalised(choice)}</bdi>
              </Button>
            </li>
          );
        })}
      </ol>
      <footer className="row">
        <p className="grow">{isRevealed && says}</p>
        {/* A new button takes the focus from the choice that has just been disabled. */}
        <Button key={String(isRevealed)} variant="primary" autoFocus onPress={onNext}>
          {isRevealed ? "Play on" : "Show the answer"}
        </Button>
      </footer>
    </QuestionFrame>
  );
}
