// What calibration did to a sensor, and what it could not do.
import type { Sensor, SensorKind } from "../site/sensor";
import { formatShare } from "../text";

const USES: Record<SensorKind, string> = {
  presence: "each movement",
  pressure: "each spell on it",
  contact: "each use",
  beam: "each passing",
  flush: "each visit",
  appliance: "each use",
};

const rangeOf = ({ mount }: Sensor) => ("at" in mount ? mount.rangeMetres : undefined);

function timesText({ kind, timesAUse = 1 }: Sensor): string {
  if (timesAUse < 1) return `Is used on only ${formatShare(timesAUse)} of her visits to it.`;
  if (timesAUse === 1) return `Fires once for ${USES[kind]}.`;
  return kind === "presence"
    ? `Fires ${timesAUse} times as often as a standard sensor while someone is in view.`
    : `Fires ${timesAUse} times for ${USES[kind]}, on average.`;
}

export function changesIn(was: Sensor, now: Sensor): string[] {
  return [
    was.holdMs !== now.holdMs && `Stays on for ${now.holdMs / 1000} s, not ${was.holdMs / 1000} s.`,
    rangeOf(was) !== rangeOf(now) && `Sees ${rangeOf(now)} m, not ${rangeOf(was)} m.`,
    (was.timesAUse ?? 1) !== (now.timesAUse ?? 1) && timesText(now),
    was.missedShare !== now.missedShare && `Misses ${formatShare(now.missedShare)} of its firings.`,
    was.falseADay !== now.falseADay && `Fires ${now.falseADay} times a day with nobody in the room.`,
  ].filter((change): change is string => !!change);
}

export const agrees = (real: number, simulated: number): boolean =>
  real <= 2 * simulated && simulated <= 2 * real;

/** Firings a day: on the log's days that set the sensor, on the others, and in the simulation. */
type Rates = { fitted: number; heldOut: number; simulated: number };

export function whyUnmended({ falseADay }: Sensor, { fitted, heldOut, simulated }: Rates): string {
  if (fitted === 0 && heldOut === 0) return "It never fired in the log.";
  if (agrees(fitted, simulated) || fitted === 0 || heldOut === 0)
    return "The days that set it and the days between differ too much. A longer log would settle it.";
  if (simulated < 1.5 * falseADay + 0.02 * heldOut)
    return "The routine hardly ever takes her there. Check its place, or add a behaviour that does.";
  return heldOut > simulated
    ? "It fires more than any setting can explain. Someone else may set it off, or it may be in another place."
    : "The routine takes her there more often than the log shows, and no setting should hide that. Check its place, or the routine.";
}
