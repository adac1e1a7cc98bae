import type { ReactNode } from "react";
import type { Model } from "../../../../engine/model/model";
import type { Behaviour } from "../../../../engine/model/routine";
import { Section } from "../../../controls/section";
import { StagingFields } from "../inspector/staging-fields";

export function PlaceFields({ model, behaviour }: { model: Model; behaviour: Behaviour }): ReactNode {
  const task = model.tasks.find(({ id }) => id === behaviour.mainTask);
  return (
    task && (
      <Section title="Where">
        <StagingFields task={task} />
      </Section>
    )
  );
}
