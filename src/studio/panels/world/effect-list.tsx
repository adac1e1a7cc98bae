import type { ReactElement } from "react";
import type { Effect } from "../../../engine/model/effect";
import { NumberField } from "../../controls/fields/number-field";
import { Select } from "../../controls/fields/select";
import { Checkbox } from "../../controls/fields/switch";
import { TextField } from "../../controls/fields/text-field";
import { CardList } from "./card-list";
import { AttributeValue, ChanceField, FactSelect, StateFields } from "./fact-fields";
import { effectText, type FactChoice, firstEffect, firstState } from "./facts";

type Shown = Effect & { atStart?: boolean };

type Context = { choices: FactChoice[]; ofTask?: boolean };

const HOW: { value: Effect["how"]; label: string }[] = [
  { value: "set", label: "Sets it" },
  { value: "raise", label: "Raises it" },
  { value: "lower", label: "Lowers it" },
  { value: "learn", label: "Finds it out" },
];

const LONGEST_DELAY_SECONDS = 365 * 86_400;

function EffectFields({
  choices,
  ofTask,
  effect,
  onChange,
}: Context & { effect: Shown; onChange: (effect: Shown) => void }): ReactElement {
  const change = (part: Partial<Shown>) => onChange({ ...effect, ...part });
  const { how, value } = effect;
  const hows = HOW.filter((each) =>
    each.value === "learn" ? ofTask : each.value === "set" || typeof value === "number",
  );
  return (
    <>
      <FactSelect
        label="Attribute"
        choices={choices}
        fact={effect}
        onChange={(choice) => change({ of: undefined, upTo: undefined, ...firstEffect(choice) })}
      />
      <div className="field-pair">
        <Select label="What happens" value={how} options={hows} onChange={(how) => change({ how })} />
        {how !== "learn" && (
          <AttributeValue
            label={how === "set" ? "To" : "By"}
            value={value}
            onChange={(value) => change({ value })}
          />
        )}
      </div>
      <div className="field-pair">
        <NumberField
          label="Delay"
          unit="s"
          min={0}
          max={LONGEST_DELAY_SECONDS}
          decimals={1}
          value={(effect.afterMs ?? 0) / 1000}
          onCommit={(seconds) => change({ afterMs: Math.round(seconds * 1000) || undefined })}
        />
        <ChanceField chance={effect.chance} onChange={(chance) => change({ chance })} />
      </div>
      <div className="field-pair">
        <TextField
          label="Noise that all hear"
          placeholder="None"
          value={effect.noise ?? ""}
          onCommit={(noise) => change({ noise: noise.trim() || undefined })}
        />
        {typeof value === "number" && how !== "learn" && (
          <NumberField
            label="Or any up to"
            min={value}
            decimals={2}
            value={effect.upTo ?? value}
            onCommit={(upTo) => change({ upTo: upTo > value ? upTo : undefined })}
          />
        )}
      </div>
      {ofTask && (
        <Checkbox isOn={!!effect.atStart} onChange={(isOn) => change({ atStart: isOn || undefined })}>
          When the task begins, not when it ends
        </Checkbox>
      )}
      <Checkbox
        isOn={!!effect.while}
        isDisabled={choices.length === 0}
        onChange={(isOn) => change({ while: isOn ? firstState(choices[0]) : undefined })}
      >
        Only as long as something holds
      </Checkbox>
      {effect.while && (
        <StateFields
          label="As long as"
          verb="Is"
          choices={choices}
          state={effect.while}
          onChange={(state) => change({ while: state })}
        />
      )}
    </>
  );
}

export function EffectList({
  effects,
  onChange,
  ...context
}: Context & { effects: Shown[]; onChange: (effects: Shown[]) => void }): ReactElement {
  const { choices } = context;
  return (
    <CardList<Shown>
      noun="effect"
      addLabel="Add an effect"
      items={effects}
      fresh={choices.length > 0 ? firstEffect(choices[0]) : undefined}
      onChange={onChange}
      summary={(effect) => effectText(choices, effect)}
    >
      {(effect, change) => <EffectFields {...context} effect={effect} onChange={change} />}
    </CardList>
  );
}
