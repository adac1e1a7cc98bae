// "What next?", before each thing that she does.
import { getOrInsert } from "../maps";
import { addTo } from "../stats/summary";
import { compareText, counted, formatCount } from "../text";
import type { RoomQuestion } from "./told";

/** A step or a behaviour. She turns to it `afterMs` into the chapter. */
export type Doing = { id: string; words: string; afterMs: number };

const MOST_CHOICES = 4;

/** Nobody would sit through more. */
export const MOST_STEPS_TOLD = 1000;

/** `wanted` first has the choices that must be offered. Their order gives nothing away. */
export function choicesFrom(wanted: string[]): string[] {
  return [...new Set(wanted)]
    .slice(0, MOST_CHOICES)
    .sort((a, b) => compareText(a.toLowerCase(), b.toLowerCase()));
}

/** It stops a moment early, so that nothing on the stage has begun to show the answer. */
export function placeOf(doings: Doing[], index: number): Pick<RoomQuestion, "before" | "place" | "afterMs"> {
  const { id, words, afterMs } = doings[index];
  return {
    before: { task: id, repeat: doings.slice(0, index).filter((each) => each.id === id).length },
    place: `${index + 1}. ${words}`,
    afterMs: Math.max(0, afterMs - 1),
  };
}

/** The choices are what most often came next in `sequences`, and the turning point is where the answer is likeliest to surprise. */
export function guessingQuestions(doings: Doing[], sequences: string[][]): RoomQuestion[] {
  const followers = new Map<string, Map<string, number>>();
  for (const sequence of sequences)
    for (const [index, words] of sequence.slice(1).entries())
      addTo(
        getOrInsert(followers, sequence[index], () => new Map()),
        words,
      );
  const asked = doings.slice(1, MOST_STEPS_TOLD).map(({ words: answer }, previous) => {
    const last = doings[previous].words;
    const counts = [...(followers.get(last) ?? [])].sort((a, b) => b[1] - a[1]);
    const [times, all] = [
      followers.get(last)?.get(answer) ?? 0,
      counts.reduce((sum, [, count]) => sum + count, 0),
    ];
    const others = [...doings.slice(previous + 2, MOST_STEPS_TOLD), ...doings.slice(0, previous)].map(
      ({ words }) => words,
    );
    const question: RoomQuestion = {
      ...placeOf(doings, previous + 1),
      prompt: "What will she do next?",
      choices: choicesFrom([answer, ...counts.map(([words]) => words), ...others]),
      answer,
      says: `In the simulation, that follows “${last}” ${counted(times, "time")} out of ${formatCount(all)}.`,
    };
    return { question, doubt: Math.min(times, all - times) / Math.max(1, all) };
  });
  const turning = asked.toSorted((a, b) => b.doubt - a.doubt).at(0);
  return asked
    .map((each) => ({ ...each.question, isTurningPoint: each === turning }))
    .filter(({ choices }) => choices.length > 1);
}
