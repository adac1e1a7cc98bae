import type { ReactNode } from "react";

type Props = { id: string; name: string; onChoose?: (id: string) => void };

/** A link where the row can be chosen, and plain text where it cannot, as in a report. */
export function RowName({ id, name, onChoose }: Props): ReactNode {
  return onChoose ? (
    <button type="button" className="link" onClick={() => onChoose(id)}>
      {name}
    </button>
  ) : (
    name
  );
}
