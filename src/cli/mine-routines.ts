// `mine --routine`: a routine for each person of a diary, or one from a sensor log with its house calibrated.
import type { Log } from "../engine/log/log";
import type { Sensed } from "../engine/log/sensors/sensed";
import { mineRoutine } from "../engine/mining/mine";
import { diaristsIn, styleOfDiarist } from "../engine/mining/routine/diarists";
import type { MiningSettings } from "../engine/model/mining-record";
import { calibrate, withCalibration } from "../engine/monitoring/calibrate";
import { agrees } from "../engine/monitoring/calibration-words";
import { mappingOf } from "../engine/monitoring/guess-sensor";
import type { Project } from "../engine/project/document/project";
import { guestVisitsIn } from "../engine/project/edit/guest-visits";
import { withDiarists } from "../engine/project/edit/with-diarists";
import { aboutGuests, withGuests } from "../engine/project/edit/with-guests";
import { withLoggedHouse } from "../engine/project/edit/with-logged-house";
import { withModel } from "../engine/project/edit/with-model";
import { withSite } from "../engine/project/edit/with-site";
import { isRefusal, Refusal } from "../engine/refusal";
import { resolveScenario } from "../engine/simulation/resolve";
import { counted, listed } from "../engine/text";

export type RoutineOptions = { calibrate: boolean; together?: boolean; person?: string };

function calibrated(project: Project, { log, sensors: table }: Sensed): Project {
  const scenario = project.scenarios.find((each) => each.kind === "home");
  if (!scenario) return project;
  const resolved = resolveScenario(project, scenario);
  try {
    const calibration = calibrate(
      resolved,
      log,
      mappingOf(resolved.site, scenario.layout, log, table).mapped,
    );
    const { sensors } = calibration;
    const agreeing = (side: "before" | "after") =>
      sensors.filter((each) => agrees(each.real, each[side])).length;
    console.error(
      `Calibrated on half the days, two at a time. On the days between, ${agreeing("after")} of ${counted(sensors.length, "sensor")} fire within a factor of two of the log (${agreeing("before")} before).`,
    );
    for (const { sensor, changes, unmended } of sensors)
      if (changes.length > 0 || unmended)
        console.error(`  ${sensor.name}: ${[...changes, unmended ?? []].flat().join(" ")}`);
    return withSite(project, withCalibration(resolved.site, scenario.layout, calibration));
  } catch (error) {
    if (!isRefusal(error)) throw error;
    console.error(`The sensors keep their assumed settings. ${error.message}`);
    return project;
  }
}

export function withRoutines(
  empty: Project,
  log: Log,
  given: MiningSettings,
  sensed: Sensed | undefined,
  options: RoutineOptions,
): Project {
  if (sensed?.hindrance) throw new Refusal(sensed.hindrance);
  const settings = { ...given, routine: { kinds: [] } };
  const diarists = options.together ? undefined : diaristsIn(log);
  if (options.person !== undefined && !options.together && !diarists)
    throw new Refusal(
      `“${options.person}” does not name from 2 to 30 people with three days or more each. Leave out --person to fit one routine to all the rows.`,
    );
  const styles = diarists?.names.map((name) => ({ style: styleOfDiarist(diarists.column, name) })) ?? [{}];
  const models = styles.map((own) => mineRoutine(log, { ...settings, ...own }));
  for (const { name, routine } of models) {
    const behaviours = counted(routine?.behaviours.length ?? 0, sensed ? "inferred behaviour" : "behaviour");
    console.error(`Fitted a routine of ${behaviours}${diarists ? ` for ${name}` : ""}.`);
  }
  const project = models.reduce((built, model) => withModel(built, model), empty);
  const guests = guestVisitsIn(log);
  if (guests.length > 0) console.error(aboutGuests(diaristsIn(log)));
  if (diarists) {
    if (diarists.brief.length > 0)
      console.error(`There are too few days of ${listed(diarists.brief)} for a routine.`);
    console.error(
      `“${diarists.column}” says whose each row is. For one routine of them all, add --together.`,
    );
    return withGuests(withDiarists(project, models), guests);
  }
  if (!sensed) return withGuests(project, guests);
  const housed = withLoggedHouse(project, sensed.sensors, true);
  return options.calibrate ? calibrated(housed, sensed) : housed;
}
