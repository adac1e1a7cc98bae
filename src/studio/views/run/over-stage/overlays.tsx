import { Layers } from "lucide-react";
import { type ReactElement, type ReactNode, useMemo } from "react";
import { hasPatientTouches } from "../../../../engine/protocol/bound";
import { isOnAt } from "../../../../engine/simulation/sensing/firings";
import { footfallOf } from "../../../../engine/simulation/trace/footfall";
import { sum } from "../../../../engine/stats/summary";
import type { WatchedRun } from "../../../../engine/story/told";
import { formatShare } from "../../../../engine/text";
import { IconButton } from "../../../controls/button";
import { Checkbox } from "../../../controls/fields/switch";
import { Flyout } from "../../../controls/flyout";
import type { Stains } from "../../stage/actors/appearance";
import {
  type FloorPicture,
  HEAT_RAMP,
  heatPicture,
  PATH_COLOUR,
  pathsPicture,
  timeInRooms,
} from "../../stage/scenery/floor-pictures";
import type { Patch } from "../../stage/scenery/patches";
import { coveragePatches } from "../../stage/sensor-marks";
import { callPatches } from "./call-lights";
import { SOILS, uncleanHands } from "./unclean-hands";

const LABELS = {
  firing: "Sensors, lit as they fire",
  coverage: "Sensor coverage",
  hands: "Unclean hands, and what they touched",
  paths: "Walking paths",
  heat: "Time spent",
};

export type Overlays = Record<keyof typeof LABELS, boolean>;

export const FIRST_OVERLAYS: Overlays = {
  firing: true,
  coverage: false,
  hands: false,
  paths: false,
  heat: false,
};

const COVERED = 0.2;

type StageLayers = {
  patches: Patch[];
  stains?: Stains;
  floorPictures: FloorPicture[];
  roomNotes?: Map<string | undefined, string>;
};

/** What the stage needs in order to show them. */
export function useOverlays({ resolved, trace, watch }: WatchedRun, shown: Overlays): StageLayers {
  const { site } = resolved;
  const { firing, coverage, hands, paths, heat } = shown;
  const unclean = useMemo(
    () => (hands ? uncleanHands(resolved, trace) : undefined),
    [resolved, trace, hands],
  );
  const patches = useMemo(() => {
    const isLit = (sensor: number, atMs: number) => firing && isOnAt(watch.firings[sensor], atMs);
    return [
      ...coveragePatches(site, watch.sensors, isLit, coverage ? COVERED : 0),
      ...callPatches(resolved, trace),
      ...(unclean?.patches ?? []),
    ];
  }, [resolved, site, trace, watch, firing, coverage, unclean]);
  const onFloor = useMemo(() => {
    if (!paths && !heat) return { floorPictures: [] };
    const footfall = footfallOf(trace);
    const rooms = heat ? [...timeInRooms(site, footfall)] : [];
    const allMs = Math.max(1, sum(rooms.map(([, ms]) => ms)));
    return {
      floorPictures: [
        ...(heat ? [heatPicture(site, footfall)] : []),
        ...(paths ? [pathsPicture(site, footfall)] : []),
      ],
      roomNotes: new Map(rooms.map(([id, ms]) => [id, formatShare(ms / allMs)])),
    };
  }, [site, trace, paths, heat]);
  return { patches, stains: unclean?.stains, ...onFloor };
}

type MenuProps = { shown: Overlays; run: WatchedRun; onChange: (shown: Overlays) => void };

export function OverlayMenu({ shown, run, onChange }: MenuProps): ReactElement {
  const hasSensors = run.watch.sensors.length > 0;
  const hands = !!run.resolved.conduct?.some(({ protocol }) => hasPatientTouches(protocol));
  const offered: Overlays = { firing: hasSensors, coverage: hasSensors, hands, paths: true, heat: true };
  const names = (Object.keys(LABELS) as (keyof Overlays)[]).filter((name) => offered[name]);
  return (
    <Flyout label="Overlays" button={<IconButton variant="plain" label="Overlays" icon={Layers} />}>
      {names.map((name) => (
        <Checkbox key={name} isOn={shown[name]} onChange={(isOn) => onChange({ ...shown, [name]: isOn })}>
          {LABELS[name]}
        </Checkbox>
      ))}
    </Flyout>
  );
}

export function OverlayKey({ shown: { hands, paths, heat } }: { shown: Overlays }): ReactNode {
  if (!hands && !paths && !heat) return null;
  return (
    <div className="simulate-key small" data-filmed>
      {hands && <strong>Hands, and what they touched</strong>}
      {hands &&
        Object.values(SOILS).map(({ colour, says }) => (
          <span key={says}>
            <span className="swatch" style={{ background: colour }} data-filmed /> {says}
          </span>
        ))}
      {(paths || heat) && <strong>Over the whole run</strong>}
      {heat && (
        <span>
          Little time
          <span className="simulate-ramp">
            {HEAT_RAMP.map((colour) => (
              <span key={String(colour)} style={{ background: `rgb(${colour})` }} data-filmed />
            ))}
          </span>
          much
        </span>
      )}
      {paths && (
        <span>
          <span className="swatch" style={{ background: PATH_COLOUR }} data-filmed /> Wider: walked more often
        </span>
      )}
    </div>
  );
}
