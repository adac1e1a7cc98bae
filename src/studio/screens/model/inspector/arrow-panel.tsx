import type { ReactElement } from "react";
import { nodeNames } from "../../../../engine/model/names";
import { sum } from "../../../../engine/stats/summary";
import { counted, formatCount, formatShare } from "../../../../engine/text";
import { Section } from "../../../controls/section";
import { goTo, type Open } from "../../../state/project/editor-state";
import type { Picture } from "../../../views/graph/drawing/picture";
import type { Arrow } from "../../../views/graph/drawing/pooling";
import { ShareBar } from "./share-bar";

const MOST_LISTED = 12;

/** An arrow that stands for several transitions, or for one inside a closed section. */
export function ArrowPanel({
  model,
  procedure,
  picture,
  arrow,
}: Open & { picture: Picture; arrow: Arrow }): ReactElement {
  const names = nodeNames(model, procedure);
  for (const node of procedure.nodes)
    if (node.kind === "task" && node.merged)
      names.set(node.id, `${names.get(node.id)} (was ${node.merged.formerName})`);
  const [from, to] = [arrow.from, arrow.to].map((id) => picture.nodes.find((node) => node.id === id)?.label);
  const parts = arrow.parts.toSorted((a, b) => b.flow - a.flow || b.count - a.count);
  const shareOf = (some: typeof parts) => sum(some.map(({ flow }) => flow)) / (arrow.flow || 1);
  const rest = parts.slice(MOST_LISTED);
  return (
    <>
      <h2>
        <bdi>{from}</bdi> → <bdi>{to}</bdi>
      </h2>
      <p>
        {formatShare(arrow.probability)} of the moves that leave “<bdi>{from}</bdi>” go this way.
        {arrow.outOf > 0 && ` In the data, ${formatCount(arrow.count)} of ${formatCount(arrow.outOf)} did.`}
      </p>
      <Section
        title={`${counted(parts.length, "transition")} behind it`}
        aside={<span className="small soft">share of this arrow</span>}
      >
        <div className="stack exit-list">
          {parts.slice(0, MOST_LISTED).map((part) => (
            <ShareBar
              key={`${part.from} ${part.to}`}
              name={`${names.get(part.from)} → ${names.get(part.to)}`}
              share={shareOf([part])}
              figure={formatShare(shareOf([part]))}
              onPress={() => goTo({ edges: [part] })}
            />
          ))}
        </div>
        <p className="small soft">
          {rest.length > 0 && `${counted(rest.length, "rarer one")}: ${formatShare(shareOf(rest))}. `}
          Choose one to change it.
        </p>
      </Section>
    </>
  );
}
