import type { ReactElement } from "react";
import type { CastMember } from "../../../engine/simulation/scenario/scenario";
import { type Option, Select } from "../../controls/fields/select";
import { commitScenario } from "../../state/project/current-scenario";

const KNOWLEDGE = [
  { value: "own", label: "What she has seen and heard" },
  { value: "shared", label: "What anyone who shares has seen and heard" },
  { value: "world", label: "Everything, at once" },
] as const;

function bandwidthOption(most: number): Option<number> {
  if (most === 0) return { value: most, label: "Everything in sight" };
  return { value: most, label: most === 1 ? "The nearest object" : `The nearest ${most} objects` };
}

/** How much of the world reaches each of the cast. */
export function SensesPanel({ cast }: { cast: CastMember[] }): ReactElement {
  const change = (index: number, part: Partial<CastMember>) =>
    commitScenario("change what someone knows", (draft) => void Object.assign(draft.cast[index], part));
  return (
    <>
      <p className="soft">
        People look round as each task begins and ends. Walls and doors hide things, and noises carry
        everywhere, so what they believe can be out of date.
      </p>
      {cast.map(({ id, name, knowledge = "own", bandwidth = 0 }, index) => (
        <div key={id} className="field-pair">
          <Select
            label={`${name} knows`}
            value={knowledge}
            options={KNOWLEDGE}
            onChange={(knowledge) => change(index, { knowledge })}
          />
          <Select
            label={`At a glance, ${name} takes in`}
            value={bandwidth}
            options={[...new Set([0, 1, 2, 3, 5, 10, bandwidth])].map(bandwidthOption)}
            onChange={(most) => change(index, { bandwidth: most || undefined })}
          />
        </div>
      ))}
    </>
  );
}
