import { dot, line, ruleX } from "@observablehq/plot";
import { type ReactElement, type ReactNode, useMemo, useState } from "react";
import type { DetailCurve } from "../../../../engine/mining/detail";
import type { MiningSettings } from "../../../../engine/model/mining-record";
import { counted, formatShare } from "../../../../engine/text";
import { Button } from "../../../controls/button";
import { Slider } from "../../../controls/fields/slider";
import { Failure } from "../../../jobs/failure";
import { useLogAnswer } from "../../../state/log/use-log-answer";
import { remine } from "../../../state/mining/remine";
import { Chart } from "../../../views/charts/chart";

export function DetailSlider({ settings }: { settings: MiningSettings }): ReactNode {
  const search = JSON.stringify([settings.maxCycle, settings.attributes, settings.style]);
  const range = useLogAnswer("mining", [search, settings.pruneBelow], (api) => api.detailRange(settings));
  const bits = useLogAnswer("evidence", [search], (api) => api.bitsByDetail(settings));
  const [dragged, setDragged] = useState<number>();
  if (range.error) return <Failure {...range} />;
  if (!range.answer) return <p className="small soft">Looking at the data…</p>;

  const { sizes, suggested } = range.answer;
  if (sizes.length === 1)
    return (
      <p className="small soft">
        Nothing in these data tells what comes next better than the last task does, so there is no detail to
        add.
      </p>
    );
  const detail = Math.min(dragged ?? settings.detail ?? suggested, sizes.length - 1);
  const choose = async (value: number) => {
    await remine(
      "Change the detail",
      ({ detail: _, ...rest }) => (value === suggested ? rest : { ...rest, detail: value }),
      true,
    );
    setDragged((now) => (now === value ? undefined : now));
  };
  const curve = !bits.isStale && bits.answer?.bits.length === sizes.length ? bits.answer : undefined;
  return (
    <section className="stack detail" aria-label="Detail">
      <Slider
        label="Detail"
        value={detail}
        min={0}
        max={sizes.length - 1}
        valueText={`${counted(sizes[detail].decisionPoints, "decision point")}, ${counted(sizes[detail].rules, "rule")}`}
        onChange={setDragged}
        onChangeEnd={(value) => void choose(value)}
      />
      <div className="row small soft">
        <span className="grow">Simple</span>
        <span>Detailed</span>
      </div>
      {curve && <Curve {...curve} detail={detail} suggested={suggested} />}
      <Failure {...bits} />
      <p className="small" role="status">
        {curve
          ? costOf(curve, detail)
          : bits.isStale
            ? "Testing each setting on observations left out…"
            : !bits.error && "There are too few observations to test a setting on."}
      </p>
      {detail !== suggested && (
        <Button size="small" onPress={() => void choose(suggested)}>
          Back to the suggested {counted(suggested, "rule")}
        </Button>
      )}
    </section>
  );
}

function costOf({ bits, noise }: DetailCurve, detail: number): string {
  const best = Math.min(...bits);
  const figures = `${bits[detail].toFixed(2)} bits of surprise a step`;
  if (bits[detail] > bits[0] + noise)
    return `These rules fit accidents of your data: on new observations they do worse than no rules (${figures}, against ${bits[0].toFixed(2)}).`;
  if (bits[0] - best < noise)
    return `Rules add nothing that holds on new observations (${figures} with them or without).`;
  if (bits[detail] - best < Math.max(noise, (bits[0] - best) / 20))
    return `No setting foresees new observations clearly better (${figures}; ${bits[0].toFixed(2)} with no rules).`;
  const lost = formatShare(Math.min(1, (bits[detail] - best) / (bits[0] - best)));
  const cause = detail < bits.indexOf(best) ? "This simplicity" : "This much detail";
  return `${cause} costs ${lost} of what rules can add in foreseeing new observations (${figures}; ${best.toFixed(2)} at best).`;
}

function Curve({
  bits,
  noise,
  detail,
  suggested,
}: DetailCurve & { detail: number; suggested: number }): ReactElement {
  const options = useMemo(() => {
    const points = bits.map((each, kept) => [kept, each]);
    return {
      height: 64,
      margin: 8,
      x: { axis: null },
      y: { axis: null, reverse: true, domain: [Math.min(...bits, bits[0] - 10 * noise), Math.max(...bits)] },
      marks: [
        ruleX([suggested], { stroke: "var(--line-strong)", strokeDasharray: "2 3" }),
        line(points, { stroke: "var(--accent)" }),
        dot([points[detail]], { fill: "var(--accent)", r: 4 }),
      ],
    };
  }, [bits, noise, detail, suggested]);
  return (
    <figure className="detail-curve">
      <Chart label="Fit to new observations, by detail" options={options} />
      <figcaption className="small soft">
        Fit to new observations; higher is better. The dashed line is our suggestion.
      </figcaption>
    </figure>
  );
}
