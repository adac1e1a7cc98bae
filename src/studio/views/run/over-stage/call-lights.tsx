import { BellRing } from "lucide-react";
import type { ReactNode } from "react";
import { useStore } from "zustand";
import type { ResolvedScenario } from "../../../../engine/simulation/scenario/resolved";
import { patientsIn } from "../../../../engine/simulation/scenario/staffing";
import { CALL_LIGHT } from "../../../../engine/simulation/shift/board";
import { valueAt } from "../../../../engine/simulation/trace/history";
import type { Trace } from "../../../../engine/simulation/trace/trace";
import { footprintOf } from "../../../../engine/site/furniture";
import { cornersOf, grown } from "../../../../engine/site/geometry";
import { Pin } from "../../stage/pin";
import type { Patch } from "../../stage/scenery/patches";
import type { Playhead } from "../../timeline/playhead";

const isCalling = ({ truth }: Trace, patient: string, atMs: number) =>
  valueAt(truth, patient, CALL_LIGHT, atMs)?.value === true;

/** The floor round a bed glows while its light is on. */
export function callPatches({ scenario, site }: ResolvedScenario, trace: Trace): Patch[] {
  return (scenario.kind === "shift" ? patientsIn(scenario) : []).flatMap(({ id, at }) => {
    const bed = site.furniture.find((piece) => piece.id === at);
    const strengthAt = (atMs: number) => (isCalling(trace, id, atMs) ? 0.55 : 0);
    return bed ? { outline: cornersOf(grown(footprintOf(bed), 0.4)), colour: "#ff5a36", strengthAt } : [];
  });
}

type Props = { resolved: ResolvedScenario; trace: Trace; playhead: Playhead };

/** A light over each patient who has called, until someone sets out to answer. */
export function CallLights({ resolved: { scenario }, trace, playhead }: Props): ReactNode {
  const patients = scenario.kind === "shift" ? patientsIn(scenario) : [];
  const states = useStore(playhead, ({ atMs }) =>
    patients.map(({ id }) => Number(isCalling(trace, id, atMs))).join(""),
  );
  return patients.map(
    ({ id, name }, index) =>
      states[index] === "1" && (
        <Pin key={id} anchor={id}>
          <span className="row simulate-call" role="img" aria-label={`${name} is calling`} data-filmed>
            <BellRing size={13} aria-hidden />
            {name}
          </span>
        </Pin>
      ),
  );
}
