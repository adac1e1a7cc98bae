import { type ReactElement, type ReactNode, useState } from "react";
import type { CurveTest } from "../../../../engine/analysis/days/curve-tests";
import { formatCount } from "../../../../engine/text";
import { Segmented } from "../../../controls/fields/segmented";
import { optionsFrom } from "../../../controls/fields/select";
import { ColumnHeads } from "../../../controls/tables/column-heads";
import { FAMILY_NAMES, FittedHistogram } from "../../../views/charts/fitted-histogram";
import { PValue } from "./p-value";

const VIEWS = optionsFrom({ histograms: "Histograms", table: "Table" });

const titleOf = ({ activity, what }: CurveTest) => `${activity}: ${what}`;

type Props = { curves: CurveTest[]; colourOf: (activity: string) => string };

export function CurveGallery({ curves, colourOf }: Props): ReactNode {
  const [view, setView] = useState<"histograms" | "table">("histograms");
  if (curves.length === 0) return null;
  return (
    <section className="card stack" aria-label="Do the curves fit?">
      <header className="row">
        <h3 className="grow">Do the curves fit the times?</h3>
        <Segmented label="Show the curves as" value={view} options={VIEWS} onChange={setView} />
      </header>
      <p className="small soft">
        Bars are the data and the line is the curve fitted to them. The usual Kolmogorov-Smirnov p flatters a
        curve that was fitted to the same times; the honest p allows for that (a parametric bootstrap). Where
        no curve is close, a fitted routine draws from the observed times instead.
      </p>
      {view === "table" ? (
        <CurveTable curves={curves} />
      ) : (
        <div className="curve-gallery">
          {curves.map((curve) => (
            <figure key={titleOf(curve)}>
              <figcaption>{titleOf(curve)}</figcaption>
              <FittedHistogram
                {...curve}
                label={`Histogram of ${titleOf(curve)}`}
                colour={colourOf(curve.activity)}
              />
              <p className="row small soft">
                <span className="grow">
                  {FAMILY_NAMES[curve.distribution.family]}
                  {!curve.isUsed && ", not used"}
                </span>
                honest p <PValue p={curve.honestP} />
              </p>
            </figure>
          ))}
        </div>
      )}
    </section>
  );
}

function CurveTable({ curves }: { curves: CurveTest[] }): ReactElement {
  return (
    <table className="table">
      <ColumnHeads
        names={["Times", "Curve", "A fitted routine draws from"]}
        numeric={["Values", "Widest gap (D)", "Usual p", "Honest p"]}
      />
      <tbody>
        {curves.map((curve) => (
          <tr key={titleOf(curve)}>
            <th scope="row">{titleOf(curve)}</th>
            <td>{FAMILY_NAMES[curve.distribution.family]}</td>
            <td>{curve.isUsed ? "The curve" : "The observed times"}</td>
            <td className="numeric">{formatCount(curve.count)}</td>
            <td className="numeric">{curve.distance.toFixed(3)}</td>
            <td className="numeric">
              <PValue p={curve.p} />
            </td>
            <td className="numeric">
              <PValue p={curve.honestP} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
