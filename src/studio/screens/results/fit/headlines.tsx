import type { ReactElement } from "react";
import type { FitReport } from "../../../../engine/analysis/fit/report";
import { counted, formatCount, formatShare } from "../../../../engine/text";
import { type Bar, Headline } from "./headline";

export function howTested({ protocol, observations: { trained, tested } }: FitReport): string {
  const held = counted(tested, "observation");
  if (protocol === "halves") {
    return `To test it fairly, it was built again from every other observation (${formatCount(trained)}), given your edits if you made any, and tried on the remaining ${formatCount(tested)}.`;
  }
  return protocol === "other-data"
    ? `The data are not those that it was built from, so it was tried as it is on all ${held}. Any that it was built from flatter it: if you have only filtered or cleaned the data, build the model again.`
    : `It was tried as it is on every other observation (${formatCount(tested)}); the plain chain was counted from the remaining ${formatCount(trained)}.`;
}

export function Headlines({ report }: { report: FitReport }): ReactElement {
  const { trigramDistance: distance, bitsPerStep: bits, replay } = report;
  const percent = (name: string, value: number): Bar => ({
    name,
    value,
    text: `${(100 * value).toFixed(1)}%`,
  });
  const inBits = (name: string, value: number): Bar => ({ name, value, text: value.toFixed(2) });
  const some = (name: string, value: number): Bar => ({ name, value, text: formatCount(value) });
  const { gapClosed } = distance;
  return (
    <div className="results-row">
      <Headline
        title="How much do its sequences differ?"
        bars={[
          percent("This model", distance.model),
          percent("Plain chain", distance.chain),
          percent("Noise floor", distance.floor),
        ]}
      >
        Lower is better (3-gram distance). A plain chain remembers only the last task, and the noise floor is
        how much two sets of observations differ from each other.{" "}
        {gapClosed === null
          ? "Here a plain chain already reaches it."
          : gapClosed > 0 &&
            `The model closes ${gapClosed >= 0.995 ? "all" : formatShare(gapClosed)} of the gap.`}
      </Headline>
      <Headline
        title="How often is it surprised?"
        bars={[inBits("This model", bits.model), inBits("Plain chain", bits.chain)]}
      >
        Bits per step; lower is better. One bit is the doubt of a coin toss about the next task. A difference
        under {Math.max(0.01, bits.margin).toFixed(2)} could be chance.
      </Headline>
      <Headline
        title="Can it replay the observations?"
        whole={replay.observations}
        bars={[
          some("To the end", replay.replayed),
          some("Not all the way", replay.observations - replay.replayed),
        ]}
      >
        It can do {formatShare(replay.share)} of them step for step. One move that it has never seen stops an
        observation, so long ones fail more often.
      </Headline>
    </div>
  );
}
