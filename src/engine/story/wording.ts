// The few ways in which a story names things.
import { clockText, HOUR_MS, MINUTE_MS, timeOfDayMs } from "../calendar";
import { memoised } from "../maps";
import type { Task } from "../model/task";
import { plainWords, verbOf } from "../simulation/narration/english";
import { typedCaption, usualSentence } from "../simulation/narration/task-sentence";
import type { Scenario } from "../simulation/scenario/scenario";
import { capitalised, counted } from "../text";

/** A shift's observations are duties, of which a story shows only the visits. */
export const nounOf = ({ kind, observationName }: Scenario): string =>
  kind === "shift" ? "visit" : observationName.toLowerCase();

/** As something to do, since a log may name a task after the thing that is touched: "Touch the patient" for "Patient". */
export const taskWords = memoised((task: Task): string => {
  const [words, own] = [plainWords(task.name), task.caption || task.name];
  const [first, ...rest] = usualSentence(task).split(" ");
  const verb = verbOf(first.toLowerCase());
  const isAnOrderAlready = words.length > 1 && words[0] === verb;
  return !verb || typedCaption(task) || isAnOrderAlready || rest.includes("and")
    ? own
    : capitalised([verb, ...rest].join(" "));
});

export const timeOfDay = (atMs: number): string => clockText(Math.floor(timeOfDayMs(atMs) / MINUTE_MS));

/** As it would be said aloud: "40 seconds", "4 minutes", "2 hours 10 minutes". */
export function spokenLength(ms: number): string {
  if (ms < 1.5 * MINUTE_MS) return counted(Math.round(ms / 1000), "second");
  const minutes = Math.round(ms / MINUTE_MS);
  if (minutes < 90) return counted(minutes, "minute");
  if (ms >= 48 * HOUR_MS) return counted(Math.round(ms / (24 * HOUR_MS)), "day");
  const hours = counted(Math.floor(minutes / 60), "hour");
  return minutes % 60 === 0 ? hours : `${hours} ${counted(minutes % 60, "minute")}`;
}

export const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(" ");
