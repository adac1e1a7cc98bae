import type { ReactElement } from "react";
import { mostRunsOf } from "../../../../engine/experiments/study/study";
import { counted } from "../../../../engine/text";
import { NumberField } from "../../../controls/fields/number-field";
import { Select } from "../../../controls/fields/select";
import { useLog } from "../../../state/log/current-log";
import { useProject } from "../../../state/project/store";
import { changeStudy, useStudy } from "../study/study-state";

export function RunFields(): ReactElement {
  const { runs, seed, resample } = useStudy();
  const log = useLog();
  const mostRuns = useProject(mostRunsOf);
  const isHome = useProject(({ scenarios }) => scenarios.at(0)?.kind === "home");
  const groups = (log?.attributes ?? []).filter(
    ({ name, values }) => values.length > 3 || name === resample?.by,
  );
  const options = [
    { value: "none", label: "No: chance in the runs alone" },
    { value: "each", label: "Resample the observations" },
    ...groups.map(({ name, values }) => ({
      value: `by ${name}`,
      label: `Resample by “${name}” (${counted(values.length - 1, "value")})`,
    })),
  ];
  return (
    <>
      <div className="field-pair">
        <NumberField
          label="Runs of each"
          min={2}
          max={mostRuns}
          value={runs}
          onCommit={(typed) => changeStudy("Change runs", { runs: typed })}
        />
        <NumberField
          label="Seed"
          min={0}
          value={seed}
          onCommit={(typed) => changeStudy("Change seed", { seed: typed })}
        />
      </div>
      {!isHome && (log || resample) && (
        <Select
          label="Allow for a small sample"
          hint={
            resample &&
            "The intervals widen by how much other people, observed instead, might have changed the model"
          }
          value={resample ? (resample.by === undefined ? "each" : `by ${resample.by}`) : "none"}
          options={options}
          onChange={(choice) =>
            changeStudy("Change resampling", {
              resample: choice === "none" ? undefined : choice === "each" ? {} : { by: choice.slice(3) },
            })
          }
        />
      )}
    </>
  );
}
