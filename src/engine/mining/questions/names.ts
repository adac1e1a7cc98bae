// A decision point's question, as a person would put it.
import { kindTold, spokenName, yesOrNo } from "../../model/column-words";
import { capitalised, listed } from "../../text";
import type { AttributeFact } from "../attributes/facts";
import type { Test } from "./features";

const MOST_ANSWERS_NAMED = 3;

function questionAbout({ name, type, values }: AttributeFact, [{ value }]: Test[]): string {
  const spoken = spokenName(name);
  if (values.every((each) => yesOrNo(each) !== undefined)) return `${capitalised(spoken)}?`;
  if (type === "number")
    return value === 1 && values[0] === 0 ? `Any ${counted(spoken)}?` : `How high is the ${spoken}?`;
  const kind = kindTold(spoken);
  if (kind) return `What kind of ${kind}?`;
  // "Which type?" would tell a reader nothing.
  if (kind === "" && values.length <= MOST_ANSWERS_NAMED)
    return `${capitalised(listed(values.map(String), "or"))}?`;
  return `Which ${spoken}?`;
}

const counted = (spoken: string) => spoken.replace(/^(number of|no\.? of|num|n) | (count|number)$/i, "");

/** `loop` names what a task repeats with. Where all its passes return to the task, it is a `hub`. */
export function questionOf(
  tests: Test[],
  taskNames: string[],
  loopOf: (task: number) => { name: string; isHub: boolean },
): string {
  const [{ feature }] = tests;
  switch (feature.kind) {
    case "fact":
      return questionAbout(feature.fact, tests);
    case "due":
      return `How many ${counted(spokenName(feature.fact.name))}?`;
    case "behind":
      return `As many “${taskNames[feature.task]}” as “${taskNames[feature.other]}” yet?`;
    case "open":
      return feature.question;
    case "drawn": {
      const { name, isHub } = loopOf(feature.task);
      return isHub ? `What next after ${taskNames[feature.task]}?` : `Repeat ${name}?`;
    }
  }
}

/** For the second place where one question is asked. */
export function askedAgain(question: string, after: string | undefined): string {
  return `${after === undefined ? "At the start" : `After “${after}”`}, ${question.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase())}`;
}
