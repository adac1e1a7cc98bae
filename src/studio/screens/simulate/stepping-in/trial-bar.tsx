import { FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { counted } from "../../../../engine/text";
import { Button } from "../../../controls/button";
import { type Change, discardTrial, keepTrial, undoInTrial } from "./trial";

/** Says that the run on show is not the project's, and settles that. */
export function TrialBar({ scenario, trial }: { scenario: string; trial: Change[] }): ReactNode {
  if (trial.length === 0) return null;
  const latestFirst = trial
    .map(({ says }) => says)
    .reverse()
    .join(" · ");
  return (
    <section className="row simulate-trial" aria-label="Trial">
      <FlaskConical size={16} aria-hidden />
      <strong>Trial of {counted(trial.length, "change")}, not kept</strong>
      <bdi className="grow truncate" role="status" title={latestFirst}>
        {latestFirst}
      </bdi>
      {trial.length > 1 && (
        <Button size="small" variant="quiet" onPress={() => undoInTrial(scenario)}>
          Take back the last
        </Button>
      )}
      <Button size="small" onPress={() => discardTrial(scenario)}>
        Discard
      </Button>
      <Button size="small" variant="primary" onPress={() => keepTrial(scenario)}>
        Keep
      </Button>
    </section>
  );
}
