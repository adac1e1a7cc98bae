import type { ReactElement } from "react";
import { MOST_SWEEP_STEPS } from "../../../../engine/experiments/study/study";
import { knobsIn } from "../../../../engine/project/study-of";
import { NumberField } from "../../../controls/fields/number-field";
import { Select } from "../../../controls/fields/select";
import { useProject } from "../../../state/project/store";
import { changeStudy, useStudy } from "../study/study-state";

export function SweepFields(): ReactElement {
  const { sweep } = useStudy();
  const knobs = knobsIn(useProject((whole) => whole));
  const knob = knobs.find(({ id }) => id === sweep?.knob);

  function choose(id: string): void {
    const chosen = knobs.find((each) => each.id === id);
    const round = chosen?.isWhole ? Math.ceil : Number;
    const range = chosen && {
      knob: id,
      from: Math.max(chosen.min, round(chosen.value / 2)),
      to: Math.min(chosen.max, Math.max(2 * chosen.value, chosen.isWhole ? 4 : 1)),
      steps: 4,
    };
    changeStudy("Change the sweep", { sweep: range });
  }
  return (
    <>
      <Select
        label="Sweep a number of the baseline"
        value={knob?.id ?? ""}
        options={[
          { value: "", label: "No sweep" },
          ...knobs.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        onChange={choose}
      />
      {knob && sweep && (
        <div className="row">
          {(["from", "to"] as const).map((end) => (
            <NumberField
              key={end}
              label={end === "from" ? "From" : "To"}
              min={knob.min}
              max={knob.max}
              decimals={knob.isWhole ? 0 : 2}
              value={sweep[end]}
              onCommit={(value) => changeStudy("Change the sweep", { sweep: { ...sweep, [end]: value } })}
            />
          ))}
          <NumberField
            label="Steps"
            min={2}
            max={MOST_SWEEP_STEPS}
            value={sweep.steps}
            onCommit={(steps) => changeStudy("Change the sweep", { sweep: { ...sweep, steps } })}
          />
        </div>
      )}
    </>
  );
}
