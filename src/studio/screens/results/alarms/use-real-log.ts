import { useMemo } from "react";
import type { Statement } from "../../../../engine/log/sensing";
import type { DateOrder, SensorLog } from "../../../../engine/log/sensors/sensor-log";
import { mappingOf } from "../../../../engine/monitoring/guess-sensor";
import type { Sensor } from "../../../../engine/site/sensor";
import { KeptJob, useJobResult } from "../../../jobs/kept-job";
import { useLogView } from "../../../state/log/current-log";
import type { ViewProps } from "./basis";

export const reading = new KeptJob<{ file: File; order?: DateOrder; log: SensorLog }>("Reading the log");

/** `table` is the project's own table of sensors. */
export type LogAtHand = { log: SensorLog; table?: Statement[]; isOwn: boolean; isDateOpen: boolean };

/** The log that was chosen here, or else the one that the project was built from. */
export function useLogAtHand(): LogAtHand | undefined {
  const { result } = useJobResult(reading);
  const loaded = useLogView();
  return useMemo(() => {
    const sensed = loaded?.view && "overview" in loaded.view ? loaded.view.overview.sensed : undefined;
    const [log, order] = result ? [result.log, result.order] : [sensed?.log, loaded?.spec.sensing?.dateOrder];
    return log && { log, table: sensed?.sensors, isOwn: !result, isDateOpen: !!log.openDate && !order };
  }, [result, loaded]);
}

/** Every sensor that the home could have, and the one, if any, that each of the log's sources stands for. */
export function useMapping(
  { site, scenario: { layout } }: ViewProps["resolved"],
  atHand: LogAtHand | undefined,
): { sensors: Sensor[]; mapped: (Sensor | undefined)[] } {
  return useMemo(() => mappingOf(site, layout, atHand?.log, atHand?.table), [atHand, site, layout]);
}

/** The real log that is at hand, once nothing about its reading is open. */
export function useRealLog(
  resolved: ViewProps["resolved"],
): { log: SensorLog; mapped: (Sensor | undefined)[] } | undefined {
  const atHand = useLogAtHand();
  const { mapped } = useMapping(resolved, atHand);
  return atHand && !atHand.isDateOpen ? { log: atHand.log, mapped } : undefined;
}
