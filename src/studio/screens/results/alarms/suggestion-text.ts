// A suggested layout in words.

import { MINUTE_MS } from "../../../../engine/calendar";
import type { Checked, Suggestion } from "../../../../engine/experiments/trials/suggest";
import { missedOf } from "../../../../engine/experiments/trials/tally";
import type { IncidentKind } from "../../../../engine/simulation/scenario/incident";
import { capitalised, counted, formatDuration, formatShare, listed } from "../../../../engine/text";
import { formatMoney, formatRate } from "../findings/rate-text";

const NOUNS: Record<IncidentKind, [one: string, many: string]> = {
  fall: ["fall", "falls"],
  "not-getting-up": ["morning in bed", "mornings in bed"],
  "night-wandering": ["night wandering", "night wanderings"],
  "going-out-less": ["decline in outings", "declines in outings"],
  "forgotten-medication": ["forgotten dose", "forgotten doses"],
  "cooker-left-on": ["cooker left on", "cookers left on"],
  "dead-sensor": ["dead sensor", "dead sensors"],
};

const LEAST_SOONER_MS = 2 * MINUTE_MS;
const LEAST_QUIETER = 0.1;

/** What one more sensor changes: "Catches 21 more falls, but 2 fewer forgotten doses". */
export function buysOf(before: Checked, after: Checked): string {
  const changes = after.byKind.map((now, index) => {
    const was = before.byKind[index];
    const soonerMs = was.delayMs && now.delayMs ? was.delayMs.median - now.delayMs.median : 0;
    return { kind: now.kind, more: missedOf(was) - missedOf(now), soonerMs };
  });
  const counts = (sign: number, word: string) =>
    listed(
      changes
        .filter(({ more }) => sign * more > 0)
        .sort((a, b) => sign * (b.more - a.more))
        .map(({ kind, more }) => `${sign * more} ${word} ${NOUNS[kind][sign * more === 1 ? 0 : 1]}`),
    );
  const [gains, losses] = [counts(1, "more"), counts(-1, "fewer")];
  const sooner = changes.flatMap(({ kind, more, soonerMs }) =>
    more === 0 && soonerMs >= LEAST_SOONER_MS ? `${NOUNS[kind][1]} ${formatDuration(soonerMs)} sooner` : [],
  );
  const isQuieter = before.falseAWeek.mean - after.falseAWeek.mean >= LEAST_QUIETER;
  const good = [
    gains && `catches ${gains}`,
    sooner.length > 0 && `notices ${listed(sooner)}`,
    isQuieter && "cuts false alarms",
  ];
  const text = good.filter(Boolean).join("; ") || "little by itself";
  return capitalised(losses ? `${text}; but ${losses}` : text);
}

function figuresText({ all: { caught, found, incidents, helped }, falseAWeek }: Checked): string {
  return `${caught + found} of ${counted(incidents + found, "incident")} (${formatShare(helped.mean)}), with ${formatRate(falseAWeek.mean)} false alarms a week`;
}

/** The first sentence is the recommendation. */
export function summaryOf({ purchases, none, fitted, falseAlarmsToBear }: Suggestion): string[] {
  const bought = purchases.filter(({ isWithinBudget }) => isWithinBudget);
  const last = bought.at(-1);
  if (!last)
    return [
      purchases.length > 0
        ? "The budget buys no sensor that would help. Those that would are past it."
        : "No sensor would help with these incidents and alarm rules.",
    ];
  const [falls, fittedFalls] = [last, fitted].map(({ byKind }) => byKind.find(({ kind }) => kind === "fall"));
  const watchers = bought.filter(({ sensor }) => sensor.kind === "presence").length;
  const isBetterUnseen =
    !!falls &&
    !!fittedFalls &&
    falls.caught > fittedFalls.caught &&
    watchers < fitted.sensors.filter(({ kind }) => kind === "presence").length;
  return [
    `For ${formatMoney(last.cost)}, ${counted(bought.length, "sensor")} at sensitivity ${last.sensitivity} would get help in time to ${figuresText(last)}.`,
    falls &&
      `Of ${counted(falls.incidents + falls.found, "fall")}, the monitor catches ${falls.caught} in time${falls.found > 0 ? `, and someone finds ${falls.found} first` : ""}.`,
    none.all.found > 0 &&
      `With no sensors at all, someone would find ${none.all.found} of the incidents in time.`,
    `By comparison, “${fitted.name}” costs ${formatMoney(fitted.cost)}. At the sensitivity that suits it, ${fitted.sensitivity}, it gets help to ${figuresText(fitted)}.`,
    isBetterUnseen &&
      "Leaving a room unwatched can catch more falls: someone who stirs on its floor sets nothing off, so the home falls silent. The alarm then cannot say where she is.",
    last.falseAWeek.mean > falseAlarmsToBear &&
      `The suggestion has more false alarms than the ${formatRate(falseAlarmsToBear)} that you would bear${last.falseAWeek.low > falseAlarmsToBear ? "" : ", though that may be chance"}.`,
    bought.length === purchases.length && "No further sensor was found to be worth having, at any price.",
  ].filter((sentence) => typeof sentence === "string");
}
