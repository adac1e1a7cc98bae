// Whether one layout does better than another, or only differs by chance.
import { dequal } from "dequal";
import { directionOf } from "../../../../engine/experiments/sentences";
import { leansClearly } from "../../../../engine/experiments/trials/gains";
import { catchesOf, falseAlarmsAWeek, outcomesIn } from "../../../../engine/experiments/trials/tally";
import type { Outcome } from "../../../../engine/monitoring/score";
import { INCIDENT_KINDS, type IncidentKind } from "../../../../engine/simulation/scenario/incident";
import { differenceBetween } from "../../../../engine/stats/intervals";
import { listed } from "../../../../engine/text";
import type { Column } from "./bench-columns";
import { falseAlarmsText, INCIDENT_NOUNS } from "./rate-text";

const VERDICTS = { "-1": "clearly fewer", 0: "no clear difference", 1: "clearly more" };

const incidentsOf = (outcomes: Outcome[]) =>
  outcomes.map(({ fromMs, where, found }) => [fromMs, where, found]);

/** Those who met the same incidents are compared on each, which shows a smaller difference than two shares can. */
function caughtAgainst(sides: Outcome[][], kind: IncidentKind) {
  const both = sides.map((outcomes) => outcomes.filter((outcome) => outcome.kind === kind));
  const [theirs, own] = both.map(catchesOf);
  if (theirs.incidents === 0 || own.incidents === 0) return [];
  const text = `${theirs.caught} of ${theirs.incidents} ${INCIDENT_NOUNS[kind][1]}`;
  if (!dequal(incidentsOf(both[0]), incidentsOf(both[1])))
    return [{ text, direction: directionOf(differenceBetween(theirs.share, own.share)) }];
  const changes = both[0].map(
    ({ result }, at) => Number(result === "caught") - Number(both[1][at].result === "caught"),
  );
  const leaning = theirs.caught > own.caught ? 1 : -1;
  return [{ text, direction: leansClearly(changes) ? leaning : 0 } as const];
}

/** The first kind of incident that was tried, every other that clearly differs, and the false alarms. */
export function againstText(other: Column, fitted: Column): string {
  const sides = [other, fitted].map(({ tallies, at }) => tallies.flatMap((tally) => outcomesIn(tally, at)));
  const noticed = INCIDENT_KINDS.flatMap((kind) => caughtAgainst(sides, kind))
    .filter(({ direction }, at) => at === 0 || direction !== 0)
    .map(({ text, direction }) => `${text} (${VERDICTS[direction]})`);
  const [theirs, own] = [other, fitted].map(({ tallies, at }) => falseAlarmsAWeek(tallies, at));
  const alarms = `raised ${falseAlarmsText(theirs.mean)} a week (${VERDICTS[directionOf(differenceBetween(theirs, own))]})`;
  return `“${other.name}” ${noticed.length > 0 ? `noticed ${listed(noticed)}, and ` : ""}${alarms}.`;
}
