import type { ReactElement } from "react";
import {
  ASSUMED_CONTAMINATION,
  CONTAMINATION_NAMES,
  type Contamination,
} from "../../../../engine/protocol/protocol";
import { NumberField } from "../../../controls/fields/number-field";
import { Switch } from "../../../controls/fields/switch";
import { OriginMark } from "../../../controls/section";
import { changeProtocol, useProtocol } from "../../../state/project/protocol";

const SHARES: (keyof Contamination)[] = ["transferBare", "transferGloved", "contact", "area"];

export function ContaminationFields(): ReactElement {
  const { contamination } = useProtocol();
  const set = (next: Contamination | undefined) =>
    changeProtocol("Change contamination", { contamination: next });
  return (
    <>
      <div className="row">
        <Switch isOn={!!contamination} onChange={(isOn) => set(isOn ? ASSUMED_CONTAMINATION : undefined)}>
          Carry contamination between hands, gloves and surfaces
        </Switch>
        {contamination && <OriginMark origin="assumed" />}
      </div>
      {contamination && (
        <>
          <p className="small soft">
            By the model of Wilson, King and others. None of these numbers comes from your data, and published
            ones differ a hundredfold, so loads are given only relative to the baseline. Five moments says
            what each task touches.
          </p>
          <div className="hand-roles">
            {(Object.keys(CONTAMINATION_NAMES) as (keyof Contamination)[]).map((key) => (
              <NumberField
                key={key}
                label={CONTAMINATION_NAMES[key]}
                min={0}
                max={SHARES.includes(key) ? 1 : 1000}
                decimals={3}
                value={contamination[key]}
                onCommit={(value) => set({ ...contamination, [key]: value })}
              />
            ))}
          </div>
        </>
      )}
    </>
  );
}
