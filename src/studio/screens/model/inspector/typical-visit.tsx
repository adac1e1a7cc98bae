import type { ReactElement } from "react";
import { nodeNames } from "../../../../engine/model/names";
import { withRepeatsCollapsed } from "../../../../engine/model/outline/typical";
import { counted } from "../../../../engine/text";
import { Section } from "../../../controls/section";
import type { Open } from "../../../state/project/editor-state";
import "./outline.css";

/** The main path in words. */
export function TypicalVisit({ model, procedure }: Open): ReactElement | null {
  const { typical = [] } = procedure;
  if (typical.length === 0) return null;
  const names = nodeNames(model, procedure);
  const repeats = withRepeatsCollapsed(typical.map((id) => names.get(id) ?? ""));
  return (
    <Section
      title="A typical visit"
      aside={<span className="small soft">{counted(typical.length, "step")}, as observed</span>}
    >
      <ol className="typical-visit">
        {repeats.map((step, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a task may come twice, so only its place tells it apart
          <li key={place}>
            <bdi>{step}</bdi>
          </li>
        ))}
      </ol>
    </Section>
  );
}
