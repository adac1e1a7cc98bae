import { type ReactNode, useState } from "react";
import type { MiningSettings } from "../../../../engine/model/mining-record";
import { counted } from "../../../../engine/text";
import { Button } from "../../../controls/button";
import { Slider } from "../../../controls/fields/slider";
import { Failure } from "../../../jobs/failure";
import { useLogAnswer } from "../../../state/log/use-log-answer";
import { remine } from "../../../state/mining/remine";

/** Each notch adds one decision point. */
export function DetailSlider({ settings }: { settings: MiningSettings }): ReactNode {
  const search = JSON.stringify([settings.maxCycle, settings.attributes, settings.style]);
  const range = useLogAnswer("mining", [search], (api) => api.detailRange(settings));
  const [dragged, setDragged] = useState<number>();
  if (range.error) return <Failure {...range} />;
  if (!range.answer) return <p className="small soft">Looking at the data…</p>;
  const { steps, suggested } = range.answer;
  if (steps.length === 1)
    return (
      <p className="small soft">
        No column or count in these data decides what comes next, so there is no decision point to add.
      </p>
    );

  const { detail } = settings;
  const kept =
    dragged ?? (detail === undefined ? suggested : steps.findLastIndex(({ rules }) => rules <= detail));
  const choose = async (value: number) => {
    await remine(
      "Change the detail",
      ({ detail: _, ...rest }) => (value === suggested ? rest : { ...rest, detail: steps[value].rules }),
      true,
    );
    setDragged((now) => (now === value ? undefined : now));
  };
  const [last, next] = [steps[kept].question, steps.at(kept + 1)?.question];
  return (
    <section className="stack detail" aria-label="Detail">
      <Slider
        label="Detail"
        value={kept}
        min={0}
        max={steps.length - 1}
        valueText={`${counted(kept, "decision point")}, ${counted(steps[kept].rules, "rule")}`}
        onChange={setDragged}
        onChangeEnd={(value) => void choose(value)}
      />
      <div className="row small soft">
        <span className="grow">Simple</span>
        <span>Detailed</span>
      </div>
      <p className="small" role="status">
        {kept > suggested
          ? `“${last}” is beyond what we suggest: it may be chance, or only tilt a choice, which a habit says better.`
          : kept < suggested
            ? `The data clearly support “${next}” too. Without it, habits do what they can in its place.`
            : "Every question that clearly decides a choice is asked."}
        {kept >= suggested && next && ` One notch more asks “${next}”`}
      </p>
      {kept !== suggested && (
        <Button size="small" onPress={() => void choose(suggested)}>
          Back to the suggested {counted(suggested, "decision point")}
        </Button>
      )}
    </section>
  );
}
