import type { ReactNode } from "react";
import type { Scenario } from "../../../../engine/simulation/scenario/scenario";
import { counted } from "../../../../engine/text";
import { Button } from "../../../controls/button";
import type { TryOut } from "./try-out";

export function GivenAnswers({ scenario, tryOut }: { scenario: Scenario; tryOut: TryOut }): ReactNode {
  if (!scenario.answers) return null;
  return (
    <p className="row">
      <span className="grow soft">
        This run follows {counted(scenario.answers.length, "answer")} given while playing.
      </span>
      <Button size="small" onPress={() => tryOut({ do: "ask again", says: "Answers forgotten" })}>
        Ask me again
      </Button>
    </p>
  );
}
