import type { ReactElement } from "react";
import { changeTask } from "../../../../engine/model/edit/nodes";
import type { Task } from "../../../../engine/model/task";
import { PLACES, POSES } from "../../../../engine/site/staging";
import { Select } from "../../../controls/fields/select";
import { KitField } from "../../../panels/kit-field";
import { apply } from "../editing/apply";

const PLACE_OPTIONS = PLACES.map(({ id, label, group }) => ({ value: id as string, label, group }));
const POSE_OPTIONS = POSES.map(({ id, label }) => ({ value: id as string, label }));

export function StagingFields({ task: { id, staging } }: { task: Task }): ReactElement {
  const restage = (label: string, change: Partial<Task["staging"]>) =>
    apply(label, changeTask(id, { staging: { ...staging, origin: "edited", ...change } }));
  return (
    <>
      <div className="field-pair">
        <Select
          label="Place"
          value={staging.place}
          options={PLACE_OPTIONS}
          onChange={(place) => restage("Change place", { place })}
        />
        <Select
          label="Pose"
          value={staging.pose}
          options={POSE_OPTIONS}
          onChange={(pose) => restage("Change pose", { pose })}
        />
      </div>
      <KitField
        label="Changes"
        kit={staging.kit}
        onChange={(kit) => restage("Change what is worn and held", { kit })}
      />
    </>
  );
}
