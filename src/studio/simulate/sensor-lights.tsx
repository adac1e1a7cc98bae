import type { ReactElement } from "react";
import { useStore } from "zustand";
import type { Watch } from "../../engine/analysis/alarms/watch";
import { isOnAt } from "../../engine/simulation/sensing/firings";
import type { Site } from "../../engine/site/site";
import { SensorMark } from "../stage/sensor-marks";
import type { Playhead } from "../timeline/playhead";

/** Every sensor on the stage, lit while it is on. */
export function SensorLights({
  site,
  watch,
  playhead,
}: {
  site: Site;
  watch: Watch;
  playhead: Playhead;
}): ReactElement {
  const states = useStore(playhead, ({ atMs }) =>
    watch.firings.map((each) => Number(isOnAt(each, atMs))).join(""),
  );
  return (
    <>
      {watch.sensors.map((sensor, index) => (
        <SensorMark key={sensor.id} site={site} sensor={sensor} isLit={states[index] === "1"} />
      ))}
    </>
  );
}
