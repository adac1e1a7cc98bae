import type { ReactNode } from "react";
import { nodeNames } from "../../../../engine/model/names";
import type { ListId, NodeId } from "../../../../engine/model/procedure";
import { isHouseholdModel } from "../../../../engine/project/edit/household";
import { counted, formatCount, formatShare } from "../../../../engine/text";
import { Failure } from "../../../jobs/failure";
import { useLogAnswer } from "../../../state/log/use-log-answer";
import type { Open } from "../../../state/project/editor-state";

/** What the observations did where a rule applies as it now stands. Without them at hand, it says nothing. */
export function Recounted({ model, procedure, list, to }: Open & { list: ListId; to?: NodeId }): ReactNode {
  const query = { node: list.node, rule: list.rule ?? null };
  const asked = useLogAnswer("evidence", [model, list.node, list.rule], (api) =>
    api.stepsBehind(model, query),
  );
  const { answer } = asked;
  if (isHouseholdModel(model)) return null;
  if (!answer || asked.isStale) return <Failure {...asked} />;
  const where = answer.isPartial ? "the first part of your data" : "your data";
  const next = (to && answer.next.get(to)) ?? 0;
  return (
    <p className="small soft">
      {answer.moves === 0
        ? `As it stands, this never applies in ${where}.`
        : `As it stands, this applies ${counted(answer.moves, "time")} in ${where}.`}
      {to &&
        answer.moves > 0 &&
        ` “${nodeNames(model, procedure).get(to)}” came next in ${formatCount(next)} of them (${formatShare(next / answer.moves)}).`}
    </p>
  );
}
