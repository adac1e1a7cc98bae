import type { ReactNode } from "react";
import type { Remedy } from "../../../../engine/log/findings/finding";
import { Button } from "../../../controls/button";
import { applyRemedy } from "./edit-log";

export function Remedies({ remedies }: { remedies: Remedy[] }): ReactNode {
  return remedies.map((remedy) => (
    <Button key={remedy.label} size="small" onPress={() => applyRemedy(remedy)}>
      {remedy.label}
    </Button>
  ));
}
