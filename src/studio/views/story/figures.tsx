import type { CSSProperties, ReactElement } from "react";
import type { Figure, FigureTable } from "../../../engine/story/told";
import { IntervalBar } from "../../controls/interval-bar";

function Cell({
  figure: { amount, count, range, share },
  head,
}: {
  figure: Figure;
  head: string;
}): ReactElement {
  return (
    <td data-head={head}>
      <div>
        <strong>{amount}</strong>
        <span className="soft">{[count, range && `(${range})`].filter(Boolean).join(" ")}</span>
        {share && <IntervalBar share={share.mean} interval={[share.low, share.high]} />}
      </div>
    </td>
  );
}

export function Figures({ table: { heads, rows, note } }: { table: FigureTable }): ReactElement {
  return (
    <section
      className="scrolls story-figures"
      aria-label="The figures"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
      tabIndex={0}
      style={{ "--rows": rows.length } as CSSProperties}
    >
      <table className="table">
        <thead>
          <tr>
            <td />
            {heads.map((head, column) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: two scenarios may have one name
              <th key={column} scope="col">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, figures }, row) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: so may two standards
            <tr key={row}>
              <th scope="row">{name}</th>
              {figures.map((figure, column) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: as above
                <Cell key={column} figure={figure} head={heads[column]} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="soft">{note}</p>
    </section>
  );
}
