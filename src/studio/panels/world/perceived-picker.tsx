import type { ReactElement } from "react";
import { type Input, TYPE_OF_VALUES } from "../../../engine/model/input";
import type { Model } from "../../../engine/model/model";
import { allRules } from "../../../engine/model/model";
import { Checkbox } from "../../controls/fields/switch";
import { Notice } from "../../controls/notice";
import { useScenario } from "../../state/project/current-scenario";
import { FactSelect } from "./fact-fields";
import { factsForModel } from "./facts";
import { WorldButton } from "./world-dialog";

type Perceived = Extract<Input["source"], { kind: "perceived" }>;

type Props = { model: Model; input: Input; source: Perceived; onChange: (source: Perceived) => void };

const NEEDED = { number: "a number", yesNo: "a yes or no", choice: "a word" };

/** A mined loop counts up to its input, so an input that also counts down ends the loop half-way. */
function changerOfACountedInput(
  model: Model,
  input: Input,
  { of, attribute }: Perceived,
): string | undefined {
  const isCountedUpTo = allRules(model).some(({ when }) =>
    when.some(
      ({ left, right }) =>
        ["passes", "times"].includes(left.kind) && right.kind === "input" && right.input === input.id,
    ),
  );
  const changer = model.tasks.find(({ effects }) =>
    effects?.some((effect) => effect.how === "lower" && effect.of === of && effect.attribute === attribute),
  );
  return isCountedUpTo ? changer?.name : undefined;
}

/** Which attribute in the world an input stands for. */
export function PerceivedPicker({ model, input, source, onChange }: Props): ReactElement {
  const scenario = useScenario();
  const all = scenario ? factsForModel(scenario, model.id, { withPeople: true }) : [];
  const choices = all.filter(({ usual }) => typeof usual === TYPE_OF_VALUES[input.type]);
  const changer = changerOfACountedInput(model, input, source);
  return (
    <>
      <FactSelect
        label="What she perceives"
        hint={
          choices.length > 0
            ? "Each decision reads what she believes at that moment."
            : `No object has an attribute that is ${NEEDED[input.type]} yet.`
        }
        choices={choices}
        fact={source}
        onChange={({ fact }) => onChange({ ...source, of: fact.of, attribute: fact.attribute })}
      />
      {changer && (
        <Notice tone="warning">
          A rule counts up to this while “{changer}” lowers it, so the loop will stop early. Change the rule
          to “{input.name} is more than 0”.
        </Notice>
      )}
      <Checkbox
        isOn={!!source.everyTime}
        onChange={(isOn) => onChange({ ...source, everyTime: isOn || undefined })}
      >
        Unseen, guess afresh at each decision
      </Checkbox>
      {scenario && <WorldButton size="small" className="world-aside" />}
    </>
  );
}
