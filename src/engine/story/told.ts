// A chapter as plain data, ready to be shown in the studio or carried by the offline player.
import type { Watch } from "../monitoring/watch";
import { type Chapter, type Shows, WORDS } from "../project/document/story";
import type { Played } from "../simulation/anchors";
import type { Estimate } from "../stats/intervals";

export type WatchedRun = Played & { watch: Watch };

/** A stretch of a run, following one of its cast. `added` are the rows of steps that were put in. */
export type Scene = {
  label: string;
  run: WatchedRun;
  member: number;
  fromMs: number;
  toMs: number;
  isWholeSite?: boolean;
  /** It is acted from one of the user's observations. */
  isObserved?: boolean;
  added?: number[];
  /** Of a round: when each of its visits is finished, in order. */
  finishedMs?: number[];
};

/** `afterMs` counts from the start of the chapter, as all its times do. `answer` is one of the choices. */
export type RoomQuestion = {
  before: Exclude<Chapter["asks"], true | undefined>;
  /** The step that it comes before. */
  place: string;
  afterMs: number;
  prompt: string;
  choices: string[];
  answer: string;
  says: string;
  isTurningPoint?: boolean;
};

/** `share` is there for a figure on a scale from never to always. */
export type Figure = { amount: string; count?: string; range?: string; share?: Estimate };

export type FigureTable = { heads: string[]; rows: { name: string; figures: Figure[] }[]; note: string };

export type Told = {
  title: string;
  text: string;
  /** It is held back until `turnsAfterMs`, so as not to give the chapter away. */
  ending: string;
  turnsAfterMs?: number;
  isEndingBad?: boolean;
  /** With either, the timeline keeps the turn secret. Playing stops at a `pause`, and no caption leads up to a `surprise`. */
  turnIs?: "pause" | "surprise";
  /** Where playing starts. */
  opensAfterMs?: number;
  /** Left out, automatic. */
  speed?: number;
  /** On one clock, each from its own start. */
  scenes: Scene[];
  questions: RoomQuestion[];
  table?: FigureTable;
  /** Why it may no longer be true, in words that the room may see. */
  caution?: string;
};

/** Other things that a chapter could show. `chosen` is an index into `options`. */
export type Setting = { label: string; chosen: number; options: { label: string; shows: Shows }[] };

export type Telling = { told: Told; settings: Setting[] };

/** With a `problem`, it has only a title, and is passed over when the story is presented. */
export type Prepared = Telling & { problem?: string };

/** In the presenter's own words, where she wrote any. It stops at the question that it `asks`. */
export type ShownChapter = Told & { id: string; asks?: RoomQuestion };

export function setting<Option>(
  label: string,
  options: Option[],
  chosen: number,
  describe: (option: Option, index: number) => [label: string, shows: Shows],
): Setting[] {
  const described = options.map(describe).map(([label, shows]) => ({ label, shows }));
  return options.length > 1 ? [{ label, chosen, options: described }] : [];
}

/** A round speed at which so much simulated time takes about `shownMs`. */
export const speedFor = (lengthMs: number, shownMs: number): number =>
  Math.max(1, Number((lengthMs / shownMs).toPrecision(1)));

export const lengthOf = ({ scenes }: Pick<Told, "scenes">): number =>
  Math.max(0, ...scenes.map(({ fromMs, toMs }) => toMs - fromMs));

/** The question at which a chapter stops, if it still has that step. */
export function questionAt({ questions }: Told, asks: Chapter["asks"]): RoomQuestion | undefined {
  return questions.find(({ before, isTurningPoint }) =>
    asks === true ? isTurningPoint : before.task === asks?.task && before.repeat === asks.repeat,
  );
}

/** Those that are ready and can be shown. `prepared` go with the chapters. */
export function shownChapters(chapters: Chapter[], prepared: (Prepared | undefined)[]): ShownChapter[] {
  return chapters.flatMap(({ id, written = {}, asks }, at) => {
    const { told, problem } = prepared[at] ?? {};
    if (!told || problem !== undefined) return [];
    const [title, text, ending] = WORDS.map((part) => written[part]?.text ?? told[part]);
    const question = questionAt(told, asks);
    const opensAfterMs = Math.min(told.opensAfterMs ?? 0, question?.afterMs ?? Number.POSITIVE_INFINITY);
    return { ...told, id, title, text, ending, asks: question, opensAfterMs };
  });
}
