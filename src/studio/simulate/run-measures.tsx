import type { ReactNode } from "react";
import { amountText, measuresOf, scaleFor } from "../../engine/analysis/experiments/measures";
import { NEW_STUDY } from "../../engine/analysis/experiments/study";
import type { Performance } from "../../workers/simulation";
import { useProject } from "../project/store";

/** Table rows with the measures of this one run, which are those that `understudy run` writes. */
export function RunMeasures({
  performance: { production, figures },
}: {
  performance: Performance;
}): ReactNode {
  const study = useProject((project) => project.study) ?? NEW_STUDY;
  const tasks = production.models.flatMap((model) => model.tasks);
  return measuresOf([production.scenario], tasks, study).map(({ id, name, unit }) => {
    if (!(id in figures)) return null;
    const scale = scaleFor(unit, figures[id]);
    return (
      <tr key={id}>
        <th scope="row">{name}</th>
        <td className="numeric">
          {amountText(figures[id], scale, 0)} {scale.short}
        </td>
      </tr>
    );
  });
}
