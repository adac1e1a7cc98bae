import { startTransition, useEffect, useEffectEvent, useState } from "react";
import { useShallow } from "zustand/react/shallow";
import { LatestAnswer, type Outcome, type Overtaken, type Question } from "./latest-answer";

export type Answered<Answer> = {
  /** The last answer stays while the next is awaited, and `isStale` says so. */
  answer?: Answer;
  isStale: boolean;
  /** Why the present question has no answer. `Failure` shows it. */
  error?: unknown;
  retry(): void;
  cancel(): void;
};

export type AnswerOptions = {
  overtaken?: Overtaken;
  /** For an answer that is slow to draw: React may then draw it in slices. */
  isTransition?: boolean;
};

/** Asks `question`, if there is one, and again whenever an item of `keys` changes. */
export function useAnswer<Answer>(
  keys: unknown[],
  question: Question<Answer> | undefined,
  { overtaken, isTransition }: AnswerOptions = {},
): Answered<Answer> {
  const [attempt, setAttempt] = useState(0);
  const basis = useShallow((all: unknown[]) => all)([...keys, attempt, question !== undefined]);
  const [last, setLast] = useState<Outcome<unknown[], Answer>>();
  const [latest] = useState(
    () =>
      new LatestAnswer<unknown[], Answer>(
        isTransition ? (outcome) => startTransition(() => setLast(outcome)) : setLast,
        overtaken,
      ),
  );
  const present = useEffectEvent(() => question);

  useEffect(() => {
    const asked = present();
    if (asked) latest.ask(basis, asked);
    return () => latest.withdraw();
  }, [latest, basis]);

  const isStale = last?.basis !== basis;
  return {
    answer: last?.answer,
    isStale,
    error: isStale ? undefined : last.error,
    retry: () => setAttempt(attempt + 1),
    cancel: () => latest.cancel(),
  };
}
