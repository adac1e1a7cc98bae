import type { ReactElement } from "react";
import { MOST_SWEEP_STEPS } from "../../../../engine/experiments/study/study";
import { knobsIn } from "../../../../engine/project/study-of";
import { NumberField } from "../../../controls/fields/number-field";
import { Select } from "../../../controls/fields/select";
import { useProject } from "../../../state/project/store";
import { changeStudy, tryRange, useStudy } from "../study/study-state";

export function SweepFields(): ReactElement {
  const { sweep } = useStudy();
  const project = useProject((whole) => whole);
  const [knobs, { scenarios }] = [knobsIn(project), project];
  const knob = knobs.find(({ id }) => id === sweep?.knob);

  return (
    <>
      <Select
        label="Try a range"
        value={knob?.id ?? ""}
        options={[
          { value: "", label: "No range" },
          ...knobs.map(({ id, name, of }) => ({
            value: id,
            label: name,
            group: scenarios.find((each) => each.id === (of ?? scenarios[0].id))?.name,
          })),
        ]}
        onChange={(id) => void tryRange(knobs.find((each) => each.id === id))}
      />
      {knob && sweep && (
        <div className="row">
          {(["from", "to"] as const).map((end) => (
            <NumberField
              key={end}
              label={end === "from" ? "From" : "To"}
              unit={knob.unit}
              min={knob.min}
              max={knob.max}
              decimals={knob.isWhole ? 0 : knob.unit ? 1 : 2}
              value={sweep[end]}
              onCommit={(value) => changeStudy("Change the range", { sweep: { ...sweep, [end]: value } })}
            />
          ))}
          <NumberField
            label="Steps"
            min={2}
            max={MOST_SWEEP_STEPS}
            value={sweep.steps}
            onCommit={(steps) => changeStudy("Change the range", { sweep: { ...sweep, steps } })}
          />
        </div>
      )}
    </>
  );
}
