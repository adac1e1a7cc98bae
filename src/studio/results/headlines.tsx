import type { ReactElement, ReactNode } from "react";
import type { FitReport } from "../../engine/analysis/fit/report";
import { formatCount, formatShare } from "../../engine/text";

type Bar = { name: string; value: number; text: string };

function Headline({
  title,
  bars,
  whole,
  children,
}: {
  title: string;
  bars: Bar[];
  whole?: number;
  children: ReactNode;
}): ReactElement {
  const longest = whole ?? (Math.max(...bars.map(({ value }) => value)) || 1);
  return (
    <section className="card stack" aria-label={title}>
      <h3>{title}</h3>
      <dl className="headline-bars">
        {bars.map(({ name, value, text }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <span className="headline-track">
                <span style={{ width: `${(100 * value) / longest}%` }} />
              </span>
              {text}
            </dd>
          </div>
        ))}
      </dl>
      <p className="small soft">{children}</p>
    </section>
  );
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
