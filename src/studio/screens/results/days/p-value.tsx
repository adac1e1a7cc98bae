import { Check, X } from "lucide-react";
import type { ReactElement } from "react";

export function PValue({ p }: { p: number }): ReactElement {
  const passes = p > 0.05;
  const Icon = passes ? Check : X;
  return (
    <span className="p-value" data-passes={passes}>
      <Icon size={13} role="img" aria-label={passes ? "Matches" : "Differs"} />
      {p < 0.001 ? "<0.001" : p.toFixed(p < 0.1 ? 3 : 2)}
    </span>
  );
}
