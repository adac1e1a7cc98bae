// What one more sensor changes beyond chance, and why, where that is not plain. Both layouts met the same incidents.

import { z } from "zod";
import { MINUTE_MS } from "../../calendar";
import { noticedMs, type Outcome } from "../../monitoring/score";
import type { Label } from "../../monitoring/spells";
import { INCIDENT_KINDS, type IncidentKind } from "../../simulation/scenario/incident";
import { catchesOf } from "./tally";

const LEAST_SOONER_MS = 2 * MINUTE_MS;
/** The 95th percentile of chi-squared with one degree of freedom. */
const CHANCE_AT_MOST = 3.84;

export const gainSchema = z.object({
  kind: z.enum(INCIDENT_KINDS),
  /** How many more get help in time. It is negative for a loss, and 0 if they are only noticed sooner. */
  more: z.int(),
  soonerMs: z.number().optional(),
  /** For an incident that the sensor does not itself see: what it tells the monitor, or that the sensitivity moved. */
  through: z.enum(["being-in", "resting", "missed-dose", "whereabouts", "sensitivity"]).optional(),
});

export type Gain = z.infer<typeof gainSchema>;

/** The sign test, by McNemar's approximation. Ties say nothing. */
export function leansClearly(changes: number[]): boolean {
  const [up, down] = [1, -1].map((sign) => changes.filter((change) => sign * change > 0).length);
  return up !== down && (Math.abs(up - down) - 1) ** 2 > CHANCE_AT_MOST * (up + down);
}

function changeIn(kind: IncidentKind, before: Outcome[], after: Outcome[]): Gain | undefined {
  const [was, is] = [before, after].map((outcomes) => outcomes.filter((each) => each.kind === kind));
  const saved = is.map(({ result }, at) => Number(was[at].result === "missed") - Number(result === "missed"));
  if (leansClearly(saved)) return { kind, more: saved.reduce((total, each) => total + each) };
  const [then, now] = [was, is].map((outcomes) => catchesOf(outcomes).delayMs?.median ?? Number.NaN);
  const earlier = is.map((each, at) => (noticedMs(was[at]) ?? Number.NaN) - (noticedMs(each) ?? Number.NaN));
  return then - now >= LEAST_SOONER_MS && leansClearly(earlier)
    ? { kind, more: 0, soonerMs: then - now }
    : undefined;
}

function throughOf(kind: IncidentKind, { kind: senses, role, isOnBed }: Label): Gain["through"] {
  const isHelpless = kind === "fall" || kind === "not-getting-up";
  if (role === "front-door") return isHelpless ? "being-in" : undefined;
  if (role === "medicines" && isHelpless) return "missed-dose";
  if (senses === "pressure") return isOnBed && kind !== "fall" ? undefined : "resting";
  return senses !== "presence" && (isHelpless || kind === "night-wandering") ? "whereabouts" : undefined;
}

/** `alike` are the outcomes without the sensor, but at the sensitivity of those `after` it. */
export function gainsOf(
  label: Label,
  { before, alike, after }: Record<"before" | "alike" | "after", Outcome[]>,
): Gain[] {
  return INCIDENT_KINDS.flatMap((kind) => {
    const gain = changeIn(kind, before, after);
    if (!gain) return [];
    const own = changeIn(kind, alike, after);
    const isOwn = own && own.more < 0 === gain.more < 0;
    // Any layout is quicker at a higher sensitivity, so that is not what the sensor buys.
    if (!isOwn && gain.more === 0) return [];
    const through = !isOwn ? "sensitivity" : gain.more < 0 ? undefined : throughOf(kind, label);
    return through ? { ...gain, through } : gain;
  });
}
