// Alarms against what really happened. The built-in monitor and the user's own are scored by this alone.
import { HOUR_MS } from "../../model/routine/calendar";
import type { Happening, IncidentKind } from "../../simulation/incidents/incident";
import type { Alarm } from "./monitor";
import type { AlarmKind } from "./spells";

/** The kinds of alarm that would send someone to look at each incident. */
const SIGNS: Record<IncidentKind, AlarmKind[]> = {
  fall: ["still", "stay", "medication"],
  "not-getting-up": ["still", "stay", "medication"],
  "night-wandering": ["restless"],
  "going-out-less": ["indoors"],
  "forgotten-medication": ["medication"],
  "cooker-left-on": ["cooker"],
  "dead-sensor": ["silent", "medication"],
};

/** These go on for days, so an alarm that does not say what it is about would fall in one by chance. */
const SLOW: IncidentKind[] = ["going-out-less", "dead-sensor"];

/** These upset the rest of her day, so no alarm during one or for a while after it is held against the monitor. */
const UPSETTING: IncidentKind[] = ["fall", "not-getting-up", "night-wandering"];
const AFTERMATH_MS = 12 * HOUR_MS;

/** `unfinished` was still going on, with no alarm yet, when the run ended. */
export type Outcome = Happening & { result: "caught" | "missed" | "unfinished"; delayMs?: number };

/** `caught` is the first alarm for an incident, and `related` any other that an incident explains. */
export type Verdict = "caught" | "related" | "false";

export type Score = { outcomes: Outcome[]; verdicts: Verdict[] };

/** `alarms` are in order of time, and `verdicts` go with them. */
export function scoreAlarms(
  alarms: readonly Alarm[],
  happenings: readonly Happening[],
  endMs: number,
): Score {
  const verdicts = alarms.map((): Verdict => "false");
  const outcomes = happenings.map((happening): Outcome => {
    const { kind, fromMs, toMs } = happening;
    let delayMs: number | undefined;
    alarms.forEach((alarm, index) => {
      if (alarm.atMs < fromMs || alarm.atMs > toMs + AFTERMATH_MS) return;
      const fits = alarm.kind ? SIGNS[kind].includes(alarm.kind) : !SLOW.includes(kind);
      if (fits && alarm.atMs <= toMs && delayMs === undefined) {
        delayMs = alarm.atMs - fromMs;
        verdicts[index] = "caught";
      } else if (verdicts[index] === "false" && (fits || UPSETTING.includes(kind)))
        verdicts[index] = "related";
    });
    if (delayMs !== undefined) return { ...happening, result: "caught", delayMs };
    return { ...happening, result: toMs > endMs ? "unfinished" : "missed" };
  });
  return { outcomes, verdicts };
}
