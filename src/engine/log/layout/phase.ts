import { lowerCaseWords } from "../../text";

/**
 * What a row says of its step. A "whole" step is all on its row, and so is an "ended" one, whose time is its end.
 * "other" is a stage that is not the work itself, such as being scheduled.
 */
export type Phase = "start" | "complete" | "point" | "whole" | "ended" | "other";

const ON_OR_OFF = /^(?:on|off|open(?:ed)?|closed?|present|absent|true|false|yes|no)$/i;
const GOING =
  /^(?:on|open(?:ed)?|present|true|yes|home|playing|heat(?:ing)?|cool(?:ing)?|cleaning|unlocked|detected|occupied|active)$/i;
const STOPPED =
  /^(?:off|closed?|absent|false|no|not_home|away|idle|paused|standby|docked|locked|clear|vacant|inactive)$/i;
const NO_STATE = /^(?:unavailable|unknown)$/i;

/** What a sensor or a tick box says. No task is called so. */
export const isOnOrOff = (text: string): boolean => ON_OR_OFF.test(text);

/** In a column of sensors' states, any other reading, such as a temperature, is an event of its own. */
export function phaseOfState(text: string): Phase {
  if (NO_STATE.test(text)) return "other";
  return GOING.test(text) ? "start" : STOPPED.test(text) ? "complete" : "whole";
}

const PHASES: [Phase, RegExp][] = [
  ["start", /^(state )?(start(ed|s)?|begins?|on|open(ed)?|present)$/],
  [
    "complete",
    /^(state )?(complete[ds]?|stop(ped|s)?|end(ed|s)?|finish(ed)?|done|off|closed?|absent|(ate|pi) abort)$/,
  ],
  ["point", /^(state )?point( event)?$/],
  ["whole", /^(state( event)?|unknown|start only)?$/],
  ["ended", /^end only$/],
  ["other", /^(schedule|(re)?assign|suspend|resume|withdraw|(auto|manual) ?skip)(e?d)?$/],
];

/** Undefined for a word that says nothing of the kind. */
export function phaseOf(text: string): Phase | undefined {
  const words = lowerCaseWords(text);
  return PHASES.find(([, pattern]) => pattern.test(words))?.[0];
}

const MARK = "(?<mark>begin|start|end|stop|complete)";
const MARK_LAST = new RegExp(`^(?<task>.+?)(?<![\\s_=+:-])[\\s_=+:-]+"?${MARK}"?$`, "i");
const MARK_FIRST = new RegExp(`^${MARK}[\\s_:-]+(?<task>.+)$`, "i");

/** Splits a mark such as "Cook begin", `Cook="begin"` or "Start cooking" into its task and its phase. */
export function splitMark(text: string): { task: string; phase: Phase } | undefined {
  const parts = (MARK_LAST.exec(text) ?? MARK_FIRST.exec(text))?.groups;
  return parts && { task: parts.task, phase: /^(begin|start)$/i.test(parts.mark) ? "start" : "complete" };
}
