import { Layers } from "lucide-react";
import { type ReactElement, type ReactNode, useMemo } from "react";
import { isOnAt } from "../../../../engine/simulation/sensing/firings";
import { footfallOf } from "../../../../engine/simulation/trace/footfall";
import { sum } from "../../../../engine/stats/summary";
import { formatShare } from "../../../../engine/text";
import type { RunResult } from "../../../../workers/simulation";
import { IconButton } from "../../../controls/button";
import { Checkbox } from "../../../controls/fields/switch";
import { Flyout } from "../../../controls/flyout";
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

const LABELS = {
  firing: "Sensors, lit as they fire",
  coverage: "Sensor coverage",
  paths: "Walking paths",
  heat: "Time spent",
};

export type Overlays = Record<keyof typeof LABELS, boolean>;

export const FIRST_OVERLAYS: Overlays = { firing: true, coverage: false, paths: false, heat: false };

const COVERED = 0.2;

type StageLayers = {
  patches: Patch[];
  floorPictures: FloorPicture[];
  roomNotes?: Map<string | undefined, string>;
};

/** What the stage needs in order to show them. */
export function useOverlays({ resolved, trace, watch }: RunResult, shown: Overlays): StageLayers {
  const { site } = resolved;
  const { firing, coverage, paths, heat } = shown;
  const patches = useMemo(() => {
    const isLit = (sensor: number, atMs: number) => firing && isOnAt(watch.firings[sensor], atMs);
    return [
      ...coveragePatches(site, watch.sensors, isLit, coverage ? COVERED : 0),
      ...callPatches(resolved, trace),
    ];
  }, [resolved, site, trace, watch, firing, coverage]);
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
  return { patches, ...onFloor };
}

type MenuProps = { shown: Overlays; hasSensors: boolean; onChange: (shown: Overlays) => void };

export function OverlayMenu({ shown, hasSensors, onChange }: MenuProps): ReactElement {
  const names = (Object.keys(LABELS) as (keyof Overlays)[]).slice(hasSensors ? 0 : 2);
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

export function OverlayKey({ shown: { paths, heat } }: { shown: Overlays }): ReactNode {
  if (!paths && !heat) return null;
  return (
    <div className="simulate-key small" data-filmed>
      <strong>Over the whole run</strong>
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
