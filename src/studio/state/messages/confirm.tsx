import type { ReactNode } from "react";
import { create } from "zustand";
import { Button } from "../../controls/button";
import { Dialog } from "../../controls/dialog";
import { whileOpen } from "../../jobs/project-lifetime";

type ConfirmQuestion = {
  title: string;
  text: string;
  items?: string[];
  yes: string;
  no?: string;
  isDestructive?: boolean;
};

const useQuestion = create<{ question?: ConfirmQuestion; answer?: (isYes: boolean) => void }>(() => ({}));

/** Asks before something is changed. Closing the dialog is a no, and so is another question or project taking its place. */
export function confirm(question: ConfirmQuestion): Promise<boolean> {
  useQuestion.getState().answer?.(false);
  return new Promise((resolve) => {
    const answered = new AbortController();
    whileOpen().addEventListener("abort", () => answer(false), { signal: answered.signal });
    const answer = (isYes: boolean) => {
      answered.abort();
      useQuestion.setState({}, true);
      resolve(isYes);
    };
    useQuestion.setState({ question, answer });
  });
}

export function Confirmation(): ReactNode {
  const { question, answer } = useQuestion();
  if (!question || !answer) return null;
  const { title, text, items, yes, no = "Cancel", isDestructive } = question;
  return (
    <Dialog
      title={title}
      onClose={() => answer(false)}
      actions={
        <>
          <Button onPress={() => answer(false)}>{no}</Button>
          <Button variant={isDestructive ? "danger" : "primary"} onPress={() => answer(true)}>
            {yes}
          </Button>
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
