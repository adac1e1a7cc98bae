import { wordsOf } from "../guess/column-names";

/** What a row says of its step. "other" is a stage that is not the work itself, such as being scheduled. */
export type Phase = "start" | "complete" | "point" | "whole" | "other";

const PHASES: [Phase, RegExp][] = [
  ["start", /^(state )?(start(ed|s)?|begins?|on|open(ed)?|present)$/],
  [
    "complete",
    /^(state )?(complete[ds]?|stop(ped|s)?|end(ed|s)?|finish(ed)?|done|off|closed?|absent|(ate|pi) abort)$/,
  ],
  ["point", /^(state )?point( event)?$/],
  ["whole", /^(state( event)?|unknown)?$/],
  ["other", /^(schedule|(re)?assign|suspend|resume|withdraw|(auto|manual) ?skip)(e?d)?$/],
];

/** Undefined for a word that says nothing of the kind. */
export function phaseOf(text: string): Phase | undefined {
  const words = wordsOf(text);
  return PHASES.find(([, pattern]) => pattern.test(words))?.[0];
}

/** Splits a mark such as "Cook begin" or `Cook="begin"` into its task and its phase. */
export function splitMark(text: string): { task: string; phase: Phase } | undefined {
  const match = /^(.+?)[\s_=+:-]+"?(begin|start|end|stop|complete)"?$/i.exec(text);
  return match
    ? { task: match[1], phase: /^(begin|start)$/i.test(match[2]) ? "start" : "complete" }
    : undefined;
}
