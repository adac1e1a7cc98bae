import { MapPin, SlidersHorizontal } from "lucide-react";
import { type ReactElement, useLayoutEffect, useMemo, useState } from "react";
import { typicalObservation } from "../../engine/simulation/summary";
import { counted } from "../../engine/text";
import { Button } from "../controls/button";
import { Notice } from "../controls/notice";
import { showTab } from "../project/view";
import { actorsOf } from "../stage/appearance";
import { Stage } from "../stage/stage";
import { createPlayhead } from "../timeline/playhead";
import { Timeline } from "../timeline/timeline";
import { CurrentTask } from "./current-task";
import { GraphInStep } from "./graph-in-step";
import { RunDetails } from "./run-details";
import type { Performance } from "./use-simulation";

/** One finished run: the stage and the graph side by side, over the timeline that drives them both. */
export function Theatre({
  performance,
  modelId,
}: {
  performance: Performance;
  modelId: string;
}): ReactElement {
  const { trace, production, summaries, problem } = performance;
  const { scenario, site, models } = production;
  const member = Math.max(
    0,
    models.findIndex(({ id }) => id === modelId),
  );
  const [agent, model, summary] = [trace.agents[member], models[member], summaries[member]];
  const [playhead] = useState(() => createPlayhead(trace.startMs));
  const [showsDetails, setShowsDetails] = useState(false);
  const actors = useMemo(() => actorsOf(production, trace), [production, trace]);
  const guessed = model.tasks.filter((task) => task.staging.origin === "assumed").length;
  const unplaced = summary.tasksWithoutAPlace.length;

  useLayoutEffect(() => {
    playhead.setState({ atMs: agent.observations.startMs[typicalObservation(agent)] ?? trace.startMs });
  }, [playhead, agent, trace]);

  return (
    <>
      {problem && (
        <div className="simulate-problem">
          <Notice
            tone="warning"
            actions={
              <Button size="small" onPress={() => showTab("Model")}>
                Open the model
              </Button>
            }
          >
            The run stopped early. {problem}
          </Notice>
        </div>
      )}
      <div className="simulate-views">
        <Stage site={site} actors={actors} playhead={playhead} followed={agent.id}>
          {trace.agents.map((each, index) => (
            <CurrentTask key={each.id} agent={each} model={models[index]} playhead={playhead} />
          ))}
          <Button size="small" icon={MapPin} className="simulate-places" onPress={() => showTab("Site")}>
            {unplaced > 0
              ? `Find a place for ${counted(unplaced, "task")}`
              : guessed > 0
                ? `Check ${counted(guessed, "guessed place")}`
                : "Places and poses"}
          </Button>
        </Stage>
        <div className="simulate-side">
          <GraphInStep agent={agent} model={model} playhead={playhead} />
        </div>
      </div>
      <Timeline
        trace={trace}
        agent={agent}
        model={model}
        playhead={playhead}
        observationName={scenario.observationName}
      >
        <Button variant="quiet" icon={SlidersHorizontal} onPress={() => setShowsDetails(true)}>
          About this run
        </Button>
      </Timeline>
      {showsDetails && (
        <RunDetails
          scenario={scenario}
          member={member}
          summary={summary}
          onClose={() => setShowsDetails(false)}
        />
      )}
    </>
  );
}
