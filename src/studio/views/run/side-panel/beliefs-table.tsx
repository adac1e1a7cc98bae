import { type ReactElement, useMemo } from "react";
import { useStore } from "zustand";
import { useShallow } from "zustand/react/shallow";
import { valueText } from "../../../../engine/model/sentences";
import type { Scenario } from "../../../../engine/simulation/scenario/scenario";
import { perceivablesIn } from "../../../../engine/simulation/scenario/scenario";
import { valueAt } from "../../../../engine/simulation/trace/history";
import { observationAt } from "../../../../engine/simulation/trace/moment";
import type { AgentTrack, Trace } from "../../../../engine/simulation/trace/trace";
import { ColumnHeads } from "../../../controls/tables/column-heads";
import type { Playhead } from "../../timeline/playhead";

type Props = { scenario: Scenario; trace: Trace; agent: AgentTrack; playhead: Playhead };

/** What one of the cast believes beside what is so, with the subject of her observation first. */
export function BeliefsTable({ scenario, trace, agent, playhead }: Props): ReactElement {
  const subject = useStore(
    playhead,
    ({ atMs }) => scenario.objects[agent.observations.subject[observationAt(agent, atMs)]],
  );
  const facts = useMemo(
    () =>
      perceivablesIn(scenario)
        // People are looked at only in a run where there is something to see.
        .filter(({ id }) => id !== agent.id && trace.truth.changes.has(id))
        .sort((a, b) => Number(b.id === subject?.id) - Number(a.id === subject?.id))
        .flatMap((object) => object.attributes.map((attribute) => ({ object, attribute }))),
    [scenario, subject, agent, trace],
  );
  const values = useStore(
    playhead,
    useShallow(({ atMs }) =>
      facts.flatMap(({ object, attribute }) =>
        [agent.beliefs, trace.truth].map(
          (history) => valueAt(history, object.id, attribute.name, atMs)?.value,
        ),
      ),
    ),
  );
  if (facts.length === 0)
    return (
      <p className="soft">
        There is nothing to notice here yet. Give an object an attribute, such as a patient’s medications due.
      </p>
    );
  return (
    <table className="table simulate-beliefs">
      <ColumnHeads names={["Fact", "She believes", "The truth"]} />
      <tbody>
        {facts.map(({ object, attribute }, index) => {
          const [believed, truth] = values.slice(2 * index);
          const isStale = believed !== undefined && believed !== truth;
          return (
            <tr key={`${object.id} ${attribute.name}`} data-stale={isStale || undefined}>
              <th scope="row">
                <span className="soft">{object.name}:</span> {attribute.name}
              </th>
              <td>
                {believed === undefined ? (
                  <span className="soft">{attribute.hidden ? "cannot see" : "not seen"}</span>
                ) : (
                  valueText(believed)
                )}{" "}
                {isStale && <span className="badge">out of date</span>}
              </td>
              <td>{truth !== undefined && valueText(truth)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
