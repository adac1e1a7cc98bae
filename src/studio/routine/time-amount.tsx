import type { ReactElement } from "react";
import { HOUR_MS, MINUTE_MS } from "../../engine/model/routine/calendar";
import { type Distribution, quantile } from "../../engine/stats/distribution";
import { formatDuration } from "../../engine/text";
import { AmountFields } from "../model/inspector/amount-fields";

type Props = { label: string; value: Distribution; onCommit: (value: Distribution) => void };

/** A length of time that varies, in minutes or hours. */
export function TimeAmount(props: Props): ReactElement {
  const unit =
    quantile(props.value, 0.5) < 2 * HOUR_MS
      ? { name: "min", size: MINUTE_MS }
      : { name: "h", size: HOUR_MS };
  return <AmountFields {...props} unit={unit} format={formatDuration} />;
}
