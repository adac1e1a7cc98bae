// Sensors' settings from a real log. Half of its days set them, and the others test them.
//
// A gap is closed only by a setting that could have caused it. False firings are counted in the log and never used to
// make up a number, since they would hide every fall.
import { DAY_MS } from "../calendar";
import type { SensorLog } from "../log/sensors/sensor-log";
import { playedThrough } from "../simulation/run";
import type { ResolvedScenario } from "../simulation/scenario/resolved";
import type { HomeScenario } from "../simulation/scenario/scenario";
import { firingsOf } from "../simulation/sensing/firings";
import { SENSOR_LIMITS, SENSOR_TRAITS, type Sensor } from "../site/sensor";
import { addSensor, changeSensor, layoutOf } from "../site/sensors/layouts";
import type { Site } from "../site/site";
import { hashText } from "../stats/random";
import { asFitted } from "./as-fitted";
import { agrees, changesIn, whyUnmended } from "./calibration-words";
import { halvesOf } from "./log-halves";
import { whoIsPlayed, withLoggedCast } from "./logged-cast";
import { loggedHoldsMs, strayFirings } from "./logged-settings";
import { type Label, labelOf } from "./spells";

const SIMULATED_DAYS = 70;
/** A rate is left alone if it is within this factor of the log's, or within two standard errors. */
const NEAR = 1.25;
/** A smaller shortfall is as likely to come from a plan that differs from the real one. */
const MISSED = { least: 0.4, most: 0.6 };
const FEWEST_STRAYS = 3;
const RANGE_SHARES = [0.8, 0.65, 0.5];
const SHORTEST_RANGE_METRES = 1;

type Calibrated = {
  /** With its new settings. */
  sensor: Sensor;
  /** What was changed, in sentences. */
  changes: string[];
  /** Firings a day: in the log on the days that were held out, and simulated with the old settings and the new. */
  real: number;
  before: number;
  after: number;
  /** Why it is still out by a factor of two. */
  unmended?: string;
};

export type Calibration = {
  sensors: Calibrated[];
  days: { fitted: number; heldOut: number };
  /** Who was played, in a home that has others. */
  played?: string;
};

const rounded = (value: number) => Number(value.toPrecision(2));

/** The settings that make a sensor fire `factor` times as often, as far as its kind allows. */
function scaledBy(sensor: Sensor, { role }: Label, factor: number): Sensor {
  if (factor > 1) return { ...sensor, timesAUse: rounded(Math.min(SENSOR_LIMITS.timesAUse, factor)) };
  // These are set off by every outing, dose, night or sitting, so too few firings are the routine's doing.
  if (role === "front-door" || role === "medicines" || sensor.kind === "pressure") return sensor;
  if (sensor.kind === "contact" || sensor.kind === "appliance")
    return { ...sensor, timesAUse: rounded(factor) };
  const share = 1 - factor * (1 - sensor.missedShare);
  return share < MISSED.least ? sensor : { ...sensor, missedShare: rounded(Math.min(MISSED.most, share)) };
}

/** Narrower views, for a sensor that shares its room and so leaves no part of it unwatched. */
function narrowed(sensor: Sensor): Sensor[] {
  const { mount } = sensor;
  if (!("at" in mount)) return [];
  const ranges = RANGE_SHARES.map((share) => Math.round(10 * share * mount.rangeMetres) / 10);
  return ranges.flatMap((rangeMetres) =>
    rangeMetres >= SHORTEST_RANGE_METRES ? { ...sensor, mount: { ...mount, rangeMetres } } : [],
  );
}

/** `mapped` holds the sensor, if any, for each of the log's sources. `home` is without incidents. */
export function calibrate(
  home: ResolvedScenario<HomeScenario>,
  log: SensorLog,
  mapped: readonly (Sensor | undefined)[],
  isOfEveryone = false,
  onProgress: (share: number) => void = () => {},
): Calibration {
  const resolved = withLoggedCast(home, isOfEveryone);
  const { sensors, firings } = asFitted(log, mapped);
  const labels = sensors.map((sensor) => labelOf(resolved.site, sensor));
  const { fitted, heldOut } = halvesOf(log, firings);
  const seed = hashText("calibration", resolved.scenario.seed);
  const played = {
    ...resolved,
    scenario: { ...resolved.scenario, seed, length: { ms: SIMULATED_DAYS * DAY_MS } },
  };
  const trace = playedThrough(played);
  let steps = 0;
  function ratesOf(tried: Sensor[]): number[] {
    onProgress(Math.min(1, ++steps / 5));
    return firingsOf(played, trace, tried).map(({ onMs }) => onMs.length / SIMULATED_DAYS);
  }
  const wanted = fitted.rates;
  const isNear = (rate: number, s: number) =>
    Math.abs(rate - wanted[s]) <= 2 * Math.max(Math.sqrt(rate / fitted.days), fitted.errors[s]) ||
    (rate < NEAR * wanted[s] && wanted[s] < NEAR * rate);

  const strays = strayFirings(labels, fitted.firings);
  const holdsMs = loggedHoldsMs(sensors, fitted.firings);
  const measured = sensors.map((sensor, s) => {
    const holdMs = holdsMs[s] ?? sensor.holdMs;
    const isOther = Math.abs(holdMs - sensor.holdMs) > Math.max(1000, 0.2 * sensor.holdMs);
    const falseADay = Math.min(SENSOR_LIMITS.falseADay, rounded(strays[s] / fitted.days));
    const isStraying = strays[s] >= FEWEST_STRAYS && falseADay > sensor.falseADay;
    return { ...sensor, ...(isOther && { holdMs }), ...(isStraying && { falseADay }) };
  });
  const plain = measured.map(({ timesAUse: _, ...sensor }) => ({
    ...sensor,
    missedShare: Math.min(sensor.missedShare, SENSOR_TRAITS[sensor.kind].missedShare),
  }));
  const [before, asMeasured] = [sensors, measured].map(ratesOf);
  const watchers = (s: number) =>
    labels.filter(({ kind, room }) => kind === "presence" && room === labels[s].room);
  const choices = plain.map((sensor, s) =>
    isNear(asMeasured[s], s) ? [] : [sensor, ...(watchers(s).length > 1 ? narrowed(sensor) : [])],
  );
  const rates = ratesOf(choices.flat());
  const calibrated = choices.map((own, s) => {
    const tried = rates.splice(0, own.length).map((rate, i) => ({ sensor: own[i], rate }));
    // The narrowest view that still fires often enough.
    const { sensor, rate = 0 } = tried.findLast((each) => each.rate >= wanted[s] / NEAR) ?? tried.at(0) ?? {};
    const causedADay = rate - measured[s].falseADay;
    if (!sensor || wanted[s] === 0 || causedADay < 0.02 * wanted[s]) return measured[s];
    const factor = Math.max(0, wanted[s] - sensor.falseADay) / causedADay;
    return isNear(rate, s) ? sensor : scaledBy(sensor, labels[s], factor);
  });

  const after = ratesOf(calibrated);
  return {
    days: { fitted: fitted.days, heldOut: heldOut.days },
    played: whoIsPlayed(home.scenario, isOfEveryone),
    sensors: calibrated.map((sensor, s) => {
      const real = heldOut.rates[s];
      return {
        sensor,
        changes: changesIn(sensors[s], sensor),
        real,
        before: before[s],
        after: after[s],
        ...(!agrees(real, after[s]) && {
          unmended: whyUnmended(sensor, { fitted: wanted[s], heldOut: real, simulated: after[s] }),
        }),
      };
    }),
  };
}

/** The site with the new settings in one of its layouts, which gains any changed sensor that it lacked. */
export function withCalibration(site: Site, layoutId: string | undefined, { sensors }: Calibration): Site {
  const { id: layout, sensors: own } = layoutOf(site, layoutId);
  return sensors.reduce((edited, { sensor, changes }) => {
    if (changes.length === 0) return edited;
    return own.some(({ id }) => id === sensor.id)
      ? changeSensor(edited, layout, sensor.id, { timesAUse: undefined, ...sensor })
      : addSensor(edited, layout, sensor);
  }, site);
}
