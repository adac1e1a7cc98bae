import { useMemo } from "react";
import { guessSensor } from "../../../../engine/monitoring/guess-sensor";
import type { DateOrder, SensorLog } from "../../../../engine/monitoring/sensor-log";
import type { Sensor } from "../../../../engine/site/sensor";
import { layoutOf } from "../../../../engine/site/sensors/layouts";
import { withPossibleSensors } from "../../../../engine/site/sensors/mounts";
import { KeptJob, useJobResult } from "../../../jobs/kept-job";
import type { ViewProps } from "./basis";

export const reading = new KeptJob<{ file: File; order?: DateOrder; log: SensorLog }>("Reading the log");

/** Every sensor that the home could have, and the one, if any, that each of the log's sources stands for. */
export function useMapping(
  { site, scenario: { layout } }: ViewProps["resolved"],
  log: SensorLog | undefined,
): { sensors: Sensor[]; mapped: (Sensor | undefined)[] } {
  return useMemo(() => {
    const sensors = withPossibleSensors(site, layoutOf(site, layout).sensors);
    const mapped = (log?.sources ?? []).map(({ name }) => {
      const chosen = site.loggedNames?.find((each) => each.name === name);
      return chosen ? sensors.find(({ id }) => id === chosen.sensor) : guessSensor(site, sensors, name);
    });
    return { sensors, mapped };
  }, [log, site, layout]);
}

/** The real log that is at hand, once nothing about its reading is open. */
export function useRealLog(
  resolved: ViewProps["resolved"],
): { log: SensorLog; mapped: (Sensor | undefined)[] } | undefined {
  const { result } = useJobResult(reading);
  const { mapped } = useMapping(resolved, result?.log);
  return result && (result.order || !result.log.openDate) ? { log: result.log, mapped } : undefined;
}
