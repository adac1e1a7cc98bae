// A suggested layout in words.

import {
  type SavedFigures,
  type SavedPurchase,
  type SavedSuggestion,
  suggestedSensors,
} from "../../../../engine/experiments/saved-suggestion";
import type { Gain } from "../../../../engine/experiments/trials/gains";
import type { Need } from "../../../../engine/experiments/trials/required";
import { describedRules } from "../../../../engine/monitoring/described-rules";
import { ruleSentence } from "../../../../engine/monitoring/rule-text";
import { monitorOf } from "../../../../engine/simulation/scenario/monitor";
import type { HomeScenario } from "../../../../engine/simulation/scenario/scenario";
import { layoutsOf } from "../../../../engine/site/sensors/layouts";
import type { Site } from "../../../../engine/site/site";
import { capitalised, counted, formatDuration, formatShare, listed } from "../../../../engine/text";
import { falseAlarmsText, formatMoney, formatRate, INCIDENT_NOUNS } from "../findings/rate-text";

type Home = { site: Site; scenario: HomeScenario };

const CAUSES: Record<NonNullable<Gain["through"]>, string> = {
  "being-in": "as it tells the monitor that she is in, not out",
  resting: "as it tells the monitor when she is only resting",
  "missed-dose": "as a missed dose shows that something is wrong",
  whereabouts: "as it tells the monitor where and when she was last about",
  sensitivity: "as another alertness then suits the layout",
};

function gainsText(gains: Gain[]): string[] {
  const counts = (sign: number, word: string) =>
    listed(
      gains
        .filter(({ more }) => sign * more > 0)
        .sort((a, b) => sign * (b.more - a.more))
        .map(({ kind, more }) => `${sign * more} ${word} ${INCIDENT_NOUNS[kind][sign * more === 1 ? 0 : 1]}`),
    );
  const [won, lost] = [counts(1, "more"), counts(-1, "fewer")];
  const sooner = listed(
    gains.flatMap(({ kind, soonerMs }) =>
      soonerMs ? `${INCIDENT_NOUNS[kind][1]} ${formatDuration(soonerMs)} sooner` : [],
    ),
  );
  return [won && `catches ${won}`, sooner && `notices ${sooner}`, lost && `catches ${lost}`].filter(Boolean);
}

/** What one more sensor changes beyond chance, in sentences. It is empty if nothing. */
export function buysOf({ gains, isQuieter }: Pick<SavedPurchase, "gains" | "isQuieter">): string {
  const causes = [...new Set([undefined, ...gains.map(({ through }) => through)])];
  const sentences = causes.map((cause) => {
    const text = gainsText(gains.filter(({ through }) => through === cause)).join("; ");
    return cause ? `${text}, ${CAUSES[cause]}` : text;
  });
  return [...sentences, isQuieter ? "cuts false alarms" : ""]
    .flatMap((sentence) => (sentence ? `${capitalised(sentence)}.` : []))
    .join(" ");
}

function needText({ of, id }: Need, { site, scenario }: Home): string {
  if (of === "room")
    return `watch “${site.rooms.find((room) => room.id === id)?.name ?? "a room that has gone"}”`;
  const rule = monitorOf(scenario).rules.find((each) => each.id === id);
  return rule
    ? `serve your rule “${ruleSentence(rule, site, scenario.layout)}”`
    : "serve a rule that has gone";
}

/** Why a sensor had to be bought. It is empty if it did not. */
export function reasonOf({ needs }: Pick<SavedPurchase, "needs">, home: Home): string {
  return needs.length > 0 ? `Needed to ${listed(needs.map((need) => needText(need, home)))}.` : "";
}

/** What the budget cannot cover, and each rule that would raise no alarm. */
export function shortfallsOf(
  suggestion: SavedSuggestion,
  home: Home,
): { unpaid?: string; silenced: string[] } {
  const [{ unmet, leastCost, purchases }, { site, scenario }] = [suggestion, home];
  const sensors = suggestedSensors(suggestion, site).filter((_, index) => purchases[index].isWithinBudget);
  const rules = sensors.length > 0 ? describedRules(scenario, site, sensors) : [];
  return {
    unpaid:
      unmet.length > 0
        ? `The budget is too small to ${listed(unmet.map((need) => needText(need, home)))}. It takes ${formatMoney(leastCost)} to cover the rooms that must be watched and your own rules.`
        : undefined,
    silenced: rules.flatMap(({ sentence, needs }) => (needs ? `“${sentence}” needs ${needs}.` : [])),
  };
}

export function helpedShare({ all: { caught, found, incidents } }: SavedFigures): number {
  return (caught + found) / (incidents + found) || 0;
}

function figuresText(figures: SavedFigures): string {
  const { caught, found, incidents } = figures.all;
  return `${caught + found} of ${counted(incidents + found, "incident")} (${formatShare(helpedShare(figures))}), with ${falseAlarmsText(figures.falseAWeek.mean)} a week`;
}

/** The first sentence is the recommendation. */
export function summaryOf(
  { purchases, none, fitted, falseAlarmsToBear }: SavedSuggestion,
  site: Site,
): string[] {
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
  const isUnlike = fitted.isOpenToPets && bought.some(({ sensor }) => sensor.isPetImmune);
  const isBetterUnseen =
    !isUnlike && !!falls && !!fittedFalls && falls.caught > fittedFalls.caught && watchers < fitted.watchers;
  const name = layoutsOf(site).find(({ id }) => id === fitted.id)?.name;
  return [
    `For ${formatMoney(last.cost)}, ${counted(bought.length, "sensor")} at alertness ${last.sensitivity} would get help in time to ${figuresText(last)}.`,
    falls &&
      `Of ${counted(falls.incidents + falls.found, "fall")}, the monitor catches ${falls.caught} in time${falls.found > 0 ? `, and someone finds ${falls.found} first` : ""}.`,
    none.all.found > 0 &&
      `With no sensors at all, someone would find ${none.all.found} of the incidents in time.`,
    `By comparison, ${name ? `“${name}”` : "the layout that was fitted"} costs ${formatMoney(fitted.cost)}${isUnlike ? ", but has sensors that a pet sets off, where the suggestion has pet-immune ones" : ""}. At the alertness that suits it, ${fitted.sensitivity}, it gets help to ${figuresText(fitted)}.`,
    isBetterUnseen &&
      "Leaving a room unwatched can catch more falls: someone who stirs on its floor sets nothing off, so the home falls silent. The alarm then cannot say where she is. Tick any room that must be watched.",
    last.falseAWeek.mean > falseAlarmsToBear &&
      `The suggestion has more false alarms than the ${formatRate(falseAlarmsToBear)} that you would bear${last.falseAWeek.low > falseAlarmsToBear ? "" : ", though that may be chance"}.`,
    bought.length === purchases.length && "No further sensor was found to be worth having, at any price.",
  ].filter((sentence) => typeof sentence === "string");
}
