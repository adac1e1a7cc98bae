import type { ReactElement, ReactNode } from "react";
import type { DateOrder } from "../../engine/log/sensors/sensor-log";
import { Button } from "../controls/button";
import { Notice } from "../controls/notice";

type Props = { onChoose: (dateOrder: DateOrder) => void; children: ReactNode };

/** Asks whether the day or the month is first in a file's dates. */
export function DateOrderNotice({ onChoose, children }: Props): ReactElement {
  return (
    <Notice
      tone="warning"
      actions={(["dmy", "mdy"] as const).map((dateOrder) => (
        <Button key={dateOrder} size="small" onPress={() => onChoose(dateOrder)}>
          {dateOrder === "dmy" ? "Day first" : "Month first"}
        </Button>
      ))}
    >
      {children} Until you say, the day is taken first.
    </Notice>
  );
}
