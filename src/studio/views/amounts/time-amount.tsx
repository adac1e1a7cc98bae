import type { ReactElement } from "react";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../../engine/calendar";
import { type Distribution, quantile } from "../../../engine/stats/distribution";
import { formatDuration } from "../../../engine/text";
import { AmountFields } from "./amount-fields";

const UNITS = [
  { name: "days", size: DAY_MS },
  { name: "h", size: HOUR_MS },
  { name: "min", size: MINUTE_MS },
];

type Props = { label: string; value: Distribution; onCommit: (value: Distribution) => void };

/** A length of time that varies. */
export function TimeAmount(props: Props): ReactElement {
  const typicalMs = quantile(props.value, 0.5);
  const unit = UNITS.find(({ size }) => typicalMs >= 2 * size) ?? { name: "s", size: 1000 };
  return <AmountFields {...props} unit={unit} format={formatDuration} />;
}
