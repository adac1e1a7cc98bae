import { dequal } from "dequal";
import { Plus } from "lucide-react";
import { Fragment, type ReactElement, useState } from "react";
import { addRule, conditionOn, resetRules } from "../../../../engine/model/edit/rules";
import { allRules, habitConditions, inputsReadBy } from "../../../../engine/model/model";
import { isAdded } from "../../../../engine/model/origin";
import type { DecisionPoint } from "../../../../engine/model/procedure";
import { Button } from "../../../controls/button";
import { OriginMark, Section } from "../../../controls/section";
import { type Open, useEditor } from "../../../state/project/editor-state";
import { apply } from "../editing/apply";
import { InputCard } from "./input-card";
import { NewInputDialog } from "./new-input-dialog";
import { firstCondition, RuleCard } from "./rule-card";
import { type Answers, ruleFor, TryIt } from "./try-it";

export function DecisionPanel({ point, ...open }: Open & { point: DecisionPoint }): ReactElement {
  const { model } = open;
  const [answers, setAnswers] = useState<Answers>(new Map());
  const [isAddingInput, setIsAddingInput] = useState(false);
  const ids = [...point.rules.map(({ id }) => id), null];
  // A rule that has just been added opens. Until the user chooses, so does one that stands alone with `otherwise`.
  const [known, setKnown] = useState(ids);
  const chosen = useEditor((state) => state.rule);
  const [opened, setOpened] = useState(chosen !== undefined ? chosen : ids.length <= 2 ? ids[0] : undefined);
  if (!dequal(known, ids)) {
    setKnown(ids);
    setOpened(ids.find((id) => !known.includes(id)) ?? opened);
  }

  const mined = model.mining?.base.procedures.flatMap(({ nodes }) => nodes).find(({ id }) => id === point.id);
  const isEdited =
    mined?.kind !== "decision" ||
    point.rules.some(({ origin }) => origin === "edited") ||
    !dequal([...mined.rules.map(({ id }) => id), null], ids);
  const read = inputsReadBy(point.rules);
  const readAnywhere = inputsReadBy([...allRules(model), ...habitConditions(model)]);
  const unread = model.inputs.filter(({ id }) => isAdded(id) && !readAnywhere.has(id));
  const lit = answers.size > 0 ? ruleFor(model, point, answers) : undefined;
  return (
    <>
      <Section
        title="Rules"
        aside={
          <>
            <OriginMark
              origin={isEdited ? "edited" : "observed"}
              what="the rules"
              onReset={mined && (() => apply("Reset rules", resetRules(point.id)))}
            />
            <Button
              size="small"
              icon={Plus}
              onPress={() => apply("Add rule", addRule(point.id, [firstCondition(model)]))}
            >
              Add a rule
            </Button>
          </>
        }
      >
        {point.rules.length > 1 && (
          <p className="small soft">The first rule that fits is the one that is followed.</p>
        )}
        {ids.map((id, index) => (
          <RuleCard
            key={id ?? ""}
            {...open}
            point={point}
            index={index}
            isLit={lit === index}
            isOpen={opened === id}
            onToggle={() => setOpened(opened === id ? undefined : id)}
          />
        ))}
      </Section>
      <Section
        title="Inputs"
        aside={
          <Button size="small" icon={Plus} onPress={() => setIsAddingInput(true)}>
            Add an input
          </Button>
        }
      >
        {read.size + unread.length === 0 && (
          <p className="small soft">
            An input is an outside fact that a rule can ask about, such as whether the patient is in
            isolation.
          </p>
        )}
        {model.inputs.map(
          (input) => read.has(input.id) && <InputCard key={input.id} model={model} input={input} />,
        )}
        {unread.map((input) => (
          <Fragment key={input.id}>
            <InputCard model={model} input={input} />
            <p className="small soft">
              No rule reads it yet, so it changes nothing.{" "}
              <button
                type="button"
                className="link"
                onClick={() =>
                  apply(
                    "Add rule",
                    addRule(point.id, [conditionOn(model, { kind: "input", input: input.id })]),
                  )
                }
              >
                Add a rule on “{input.name}”
              </button>
            </p>
          </Fragment>
        ))}
      </Section>
      {point.rules.length > 0 && (
        <Section title="Try it">
          <TryIt {...open} point={point} answers={answers} onChange={setAnswers} />
        </Section>
      )}
      {isAddingInput && <NewInputDialog onClose={() => setIsAddingInput(false)} />}
    </>
  );
}
