import { Split } from "lucide-react";
import type { ReactElement } from "react";
import { useStore } from "zustand";
import type { Model } from "../../../../engine/model/model";
import { decisionSentence } from "../../../../engine/simulation/narration/decision-sentence";
import { decisionsBefore, observationAt, stepAt } from "../../../../engine/simulation/trace/moment";
import type { AgentTrack } from "../../../../engine/simulation/trace/trace";
import type { Playhead } from "../../timeline/playhead";

type Props = { agent: AgentTrack; model: Model; playhead: Playhead };

/** The decisions that led to the task under way. */
export function CurrentDecision({ agent, model, playhead }: Props): ReactElement[] {
  const step = useStore(playhead, ({ atMs }) => stepAt(agent, atMs));
  const rows = step < 0 ? [] : decisionsBefore(agent, observationAt(agent, agent.steps.chosenMs[step]), step);
  const sentences = new Set(rows.slice(-2).map((row) => decisionSentence(agent, model, row)));
  return [...sentences].map((sentence) => (
    <p key={sentence} data-tone="decision" data-testid="decision" data-filmed>
      <Split size="1em" aria-hidden />
      <bdi>{sentence}</bdi>
    </p>
  ));
}
