import type { ComponentType, ReactElement } from "react";
import { useStore } from "zustand";
import { type Model, procedureOf } from "../../../../engine/model/model";
import { END, START } from "../../../../engine/model/procedure";
import { decisionsBefore, observationAt, stepAt, stepsOf } from "../../../../engine/simulation/trace/moment";
import type { AgentTrack, Trace } from "../../../../engine/simulation/trace/trace";
import type { LitProps } from "../../graph/lit-graph";
import type { Playhead } from "../../timeline/playhead";

/** The studio passes a graph that lays itself out, and the offline player one that is laid out already. */
export type Graph = ComponentType<LitProps>;

type GraphInStepProps = { trace: Trace; agent: AgentTrack; model: Model; playhead: Playhead; Graph: Graph };

/** The graph, lit at the playhead. */
export function GraphInStep({ trace, agent, model, playhead, Graph }: GraphInStepProps): ReactElement {
  const observation = useStore(playhead, ({ atMs }) => observationAt(agent, atMs));
  const current = useStore(playhead, ({ atMs }) => stepAt(agent, atMs));
  const asking = useStore(playhead, ({ atMs }) =>
    atMs >= trace.endMs && trace.question?.member === agent.id ? trace.question : undefined,
  );
  const [first, after] = stepsOf(agent, observation);
  const step = current < 0 ? after : current;
  const nodeOf = (row: number) =>
    row >= first && row < after ? agent.nodes[agent.steps.node[row]] : undefined;
  const [before, active] = [nodeOf(step - 1), asking ?? nodeOf(step)];
  const procedure = active?.procedure ?? model.procedures[0].id;
  const via = decisionsBefore(agent, observation, step)
    .map((row) => agent.nodes[agent.decisions.node[row]])
    .flatMap((decision) => (decision.procedure === procedure ? decision.node : []));
  // A run that stopped short never reached the end.
  const ended = Number.isFinite(agent.observations.endMs[observation]);
  return (
    <Graph
      model={model}
      procedure={procedureOf(model, procedure)}
      activeNode={active?.node ?? (ended ? END : undefined)}
      cameFrom={before?.procedure === procedure ? before.node : START}
      via={via}
    />
  );
}
