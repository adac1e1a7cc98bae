import { ArrowDown, ArrowUp, Plus } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { Condition } from "../../../../engine/model/condition";
import { problemsOf } from "../../../../engine/model/edit/problems";
import { changeRule, conditionOn, deleteRule, moveRule } from "../../../../engine/model/edit/rules";
import { evidenceIn } from "../../../../engine/model/evidence";
import type { Model } from "../../../../engine/model/model";
import { nodeNames } from "../../../../engine/model/names";
import { isAdded } from "../../../../engine/model/origin";
import { countsHold } from "../../../../engine/model/play/as-run";
import type { DecisionPoint, Rule } from "../../../../engine/model/procedure";
import { listOf } from "../../../../engine/model/procedure";
import { exitsText, whenText } from "../../../../engine/model/sentences";
import { Button, DeleteButton, IconButton } from "../../../controls/button";
import { ConditionRow } from "../../../panels/condition/condition-row";
import type { Open } from "../../../state/project/editor-state";
import { useProcedureAsRun } from "../../../views/graph/use-transitions";
import { apply } from "../editing/apply";
import { MoveRows } from "../evidence/move-rows";
import { Recounted } from "../evidence/recounted";
import { Card } from "./card";
import { ExitList } from "./exit-list";
import { CountEvidence, ListOrigin } from "./list-evidence";
import { NewInputDialog } from "./new-input-dialog";

/** Something to start from: the input that the user added last, or else the count of passes. */
export function firstCondition(model: Model): Condition {
  const input = model.inputs.findLast(({ id }) => isAdded(id));
  return conditionOn(model, input ? { kind: "input", input: input.id } : { kind: "passes" });
}

type ConditionsProps = { model: Model; point: DecisionPoint; rule: Rule };

function Conditions({ model, point, rule }: ConditionsProps): ReactElement {
  const [awaitingInput, setAwaitingInput] = useState<number>();
  const changing = (when: Condition[]) => changeRule(point.id, rule.id, { when, origin: "edited" });
  return (
    <>
      {rule.when.map((condition, index) => (
        <ConditionRow
          // biome-ignore lint/suspicious/noArrayIndexKey: a condition has only its place, and must keep the focus as it changes
          key={index}
          model={model}
          condition={condition}
          isFirst={index === 0}
          onChange={(changed) => apply("Change condition", changing(rule.when.with(index, changed)))}
          onRemove={() => apply("Remove condition", changing(rule.when.toSpliced(index, 1)))}
          onNewInput={() => setAwaitingInput(index)}
        />
      ))}
      <div className="row">
        <strong className="grow">Then</strong>
        <Button
          size="small"
          variant="quiet"
          icon={Plus}
          onPress={() => apply("Add condition", changing([...rule.when, firstCondition(model)]))}
        >
          Add a condition
        </Button>
      </div>
      {awaitingInput !== undefined && (
        <NewInputDialog
          reading={(condition) => changing(rule.when.with(awaitingInput, condition))}
          onClose={() => setAwaitingInput(undefined)}
        />
      )}
    </>
  );
}

type Props = Open & {
  point: DecisionPoint;
  index: number;
  isOpen: boolean;
  isLit: boolean;
  onToggle: () => void;
};

/** One rule or, past the last, `otherwise`. */
export function RuleCard({ point, index, isOpen, isLit, onToggle, ...open }: Props): ReactElement {
  const { model, procedure } = open;
  const rule = point.rules.at(index);
  const list = { node: point.id, rule: rule?.id };
  const asRun = useProcedureAsRun(model, procedure);
  const exits = listOf(asRun, list) ?? [];
  const isRecounted = model.mining && !countsHold(model, point)[index];
  const [commonest] = evidenceIn(model, asRun, list).sort((a, b) => b.count - a.count);
  const isCounted = commonest?.outOf > 0;
  const isFaulty = rule && problemsOf(model).some((each) => each.node === point.id && each.rule === rule.id);
  const move = (to: number) => rule && apply("Move rule", moveRule(point.id, rule.id, to));
  return (
    <Card
      lead={rule && index + 1}
      title={rule ? whenText(model, rule.when) : point.rules.length > 0 ? "Otherwise" : "By chance"}
      summary={`→ ${exitsText(model, asRun, list)}`}
      tone={isFaulty ? "faulty" : isLit ? "lit" : undefined}
      isOpen={isOpen}
      onToggle={onToggle}
    >
      {rule && <Conditions model={model} point={point} rule={rule} />}
      <ExitList {...open} list={list} />
      {isRecounted && (
        <Recounted {...open} list={list} to={exits.toSorted((a, b) => b.weight - a.weight)[0]?.to} />
      )}
      {isCounted && (
        <CountEvidence of={`“${nodeNames(model, procedure).get(commonest.exit.to)}”`} {...commonest} />
      )}
      <footer className="row">
        <ListOrigin {...open} list={list} />
        {(isCounted || isRecounted) && <MoveRows model={model} node={point.id} rule={rule?.id ?? null} />}
        <span className="grow" />
        {rule && (
          <>
            <IconButton
              size="small"
              icon={ArrowUp}
              label="Move the rule up"
              isDisabled={index === 0}
              onPress={() => move(index - 1)}
            />
            <IconButton
              size="small"
              icon={ArrowDown}
              label="Move the rule down"
              isDisabled={index === point.rules.length - 1}
              onPress={() => move(index + 1)}
            />
            <DeleteButton
              label="Delete the rule"
              onPress={() => apply("Delete rule", deleteRule(point.id, rule.id))}
            />
          </>
        )}
      </footer>
    </Card>
  );
}
