import type { ReactElement, ReactNode } from "react";
import { baselineOf } from "../../../../engine/model/edit/rewrites";
import { resetExits } from "../../../../engine/model/edit/transitions";
import { evidenceIn } from "../../../../engine/model/evidence";
import { listEdits } from "../../../../engine/model/merge/merge-exits";
import { type ListId, listOf } from "../../../../engine/model/procedure";
import { shareInterval } from "../../../../engine/stats/summary";
import { counted, formatCount, formatShare } from "../../../../engine/text";
import { OriginMark } from "../../../controls/section";
import { type Open, openIn } from "../../../state/project/editor-state";
import { useProcedureAsRun } from "../../../views/graph/use-transitions";
import { apply } from "../editing/apply";

const TOLD_FIRST = ["edited", "modelled", "observed"] as const;

/** The origin of a whole list of exits, with the way back to the mined one. */
export function ListOrigin({ model, procedure, list }: Open & { list: ListId }): ReactNode {
  const exits = listOf(procedure, list) ?? [];
  const asRun = useProcedureAsRun(model, procedure);
  const baseline = baselineOf(model);
  const mined = baseline && listOf(openIn(baseline, procedure.id).procedure, list);
  const isCut = model.mining?.rewrites?.some(
    (each) =>
      each.do === "cut" &&
      each.procedure === procedure.id &&
      each.transitions.some(
        ({ from, only }) => from === list.node && (only === undefined || only === (list.rule ?? null)),
      ),
  );
  const origins = evidenceIn(model, asRun, list).map((each) => each.origin);
  const origin =
    isCut || exits.length === 0 ? "edited" : (TOLD_FIRST.find((each) => origins.includes(each)) ?? "assumed");
  const canReset = mined && (isCut || listEdits(mined, exits));
  return (
    <OriginMark
      origin={origin}
      what="the probabilities"
      onReset={canReset ? () => apply("Reset probabilities", resetExits(list)) : undefined}
    />
  );
}

type CountEvidenceProps = { count: number; outOf: number; of?: string };

/** "Seen 48 times in 54: 89%, and between 78% and 95% with 95% confidence." */
export function CountEvidence({ count, outOf, of = "It" }: CountEvidenceProps): ReactElement {
  const [low, high] = shareInterval(count, outOf);
  return (
    <p className="small soft">
      {count === 0
        ? `${of} has no count of its own in the data.`
        : `${of} was seen ${counted(count, "time")} out of ${formatCount(outOf)}: ${formatShare(count / outOf)}, with a 95% interval of ${formatShare(low)} to ${formatShare(high)}.`}
    </p>
  );
}
