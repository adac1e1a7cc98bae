// Where each layout misses falls.

import type { ReactNode } from "react";
import { catchesIn, isFall, missedOf } from "../../../../engine/experiments/trials/tally";
import { compareText } from "../../../../engine/text";
import type { Bench } from "./bench-columns";
import { caughtCell, Figure, noticedText, type Row, readAll, Tables } from "./bench-tables";

export function FallsByRoom(bench: Bench): ReactNode {
  const [{ fitted }, columns] = [bench, readAll(bench)];
  const falls = fitted.tallies.flatMap(({ incidents }) => incidents.filter(({ kind }) => kind === "fall"));
  const rows = [...new Set(falls.map(({ where = "" }) => where))].sort(compareText).map(
    (room): Row => ({
      name: room,
      cellOf({ tallies, at }) {
        const catches = catchesIn(tallies, at, (outcome) => isFall(outcome) && outcome.where === room);
        const { incidents, found } = catches;
        if (incidents === 0) return caughtCell(catches, true);
        const missed = (
          <span
            data-worse={missedOf(catches) > 0 || undefined}
          >{`${missedOf(catches)} missed of ${incidents}`}</span>
        );
        return (
          <Figure value={missed} under={[noticedText(catches), found > 0 && `${found} more found first`]} />
        );
      },
    }),
  );
  if (rows.length === 0) return null;
  return (
    <section className="card stack">
      <h3>Missed falls, by room</h3>
      <Tables label="Missed falls, by room" corner="Room" columns={columns} rows={rows} fitted={fitted} />
    </section>
  );
}
