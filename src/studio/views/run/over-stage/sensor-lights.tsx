import type { ReactNode } from "react";
import { useStore } from "zustand";
import type { Watch } from "../../../../engine/monitoring/watch";
import { isOnAt } from "../../../../engine/simulation/sensing/firings";
import { roomAt, type Site } from "../../../../engine/site/site";
import type { Actor } from "../../stage/actors/appearance";
import { SensorMark } from "../../stage/sensor-marks";
import type { Playhead } from "../../timeline/playhead";

/** `actor` is the one that the camera follows. */
type Props = { site: Site; actor: Actor | undefined; watch: Watch; playhead: Playhead };

/** Every sensor on the stage, lit while it is on. */
export function SensorLights({ site, actor, watch, playhead }: Props): ReactNode {
  const states = useStore(playhead, ({ atMs }) =>
    watch.firings.map((each) => Number(isOnAt(each, atMs))).join(""),
  );
  const room = useStore(playhead, ({ atMs }) => actor && roomAt(site, actor.appearanceAt(atMs).at)?.name);
  return watch.sensors.map((sensor, index) => (
    <SensorMark
      key={sensor.id}
      site={site}
      sensor={sensor}
      isLit={states[index] === "1"}
      isElsewhere={watch.labels[index].room !== room}
    />
  ));
}
