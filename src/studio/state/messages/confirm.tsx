import type { ReactNode } from "react";
import { create } from "zustand";
import { Button } from "../../controls/button";
import { Dialog } from "../../controls/dialog";
import { whileOpen } from "../../jobs/project-lifetime";

type Question<Answer extends string> = {
  title: string;
  text: string;
  items?: string[];
  /** The buttons beside Cancel, the main one last. */
  answers: Answer[];
  no?: string;
  isDestructive?: boolean;
};

const useQuestion = create<{ question?: Question<string>; answer?: (index?: number) => void }>(() => ({}));

/** Asks before something is changed. Closing the dialog gives no answer, and so does another question or project taking its place. */
export function choose<Answer extends string>(question: Question<Answer>): Promise<Answer | undefined> {
  useQuestion.getState().answer?.();
  return new Promise((resolve) => {
    const answered = new AbortController();
    whileOpen().addEventListener("abort", () => answer(), { signal: answered.signal });
    const answer = (index = -1) => {
      answered.abort();
      useQuestion.setState({}, true);
      resolve(question.answers[index]);
    };
    useQuestion.setState({ question, answer });
  });
}

export async function confirm({
  yes,
  ...question
}: Omit<Question<string>, "answers"> & { yes: string }): Promise<boolean> {
  return (await choose({ ...question, answers: [yes] })) !== undefined;
}

export function Confirmation(): ReactNode {
  const { question, answer } = useQuestion();
  if (!question || !answer) return null;
  const { title, text, items, answers, no = "Cancel", isDestructive } = question;
  const main = isDestructive ? "danger" : "primary";
  return (
    <Dialog
      title={title}
      onClose={() => answer()}
      actions={
        <>
          <Button onPress={() => answer()}>{no}</Button>
          {answers.map((label, index) => (
            <Button
              key={label}
              variant={index === answers.length - 1 ? main : "plain"}
              onPress={() => answer(index)}
            >
              {label}
            </Button>
          ))}
        </>
      }
    >
      {items && (
        <ul className="confirm-items">
          {items.map((item) => (
            <li key={item}>{item}</li>
          ))}
        </ul>
      )}
      <p>{text}</p>
    </Dialog>
  );
}
