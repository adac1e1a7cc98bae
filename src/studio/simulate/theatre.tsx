import { MapPin, Siren, SlidersHorizontal } from "lucide-react";
import { type ReactElement, useLayoutEffect, useMemo, useRef, useState } from "react";
import type { Value } from "../../engine/model/input";
import type { Model } from "../../engine/model/model";
import { DAY_MS } from "../../engine/model/routine/calendar";
import { looseEnds } from "../../engine/simulation/loose-ends";
import { isOnAt } from "../../engine/simulation/sensing/firings";
import { typicalObservation } from "../../engine/simulation/summary";
import type { AgentTrack, Question, Trace } from "../../engine/simulation/trace";
import { counted } from "../../engine/text";
import { Button } from "../controls/button";
import { Notice } from "../controls/notice";
import { showTab } from "../project/view";
import { openSite } from "../site/site-part";
import { actorsOf } from "../stage/appearance";
import { coveragePatches } from "../stage/sensor-marks";
import { Stage } from "../stage/stage";
import { DayTimeline } from "../timeline/day-timeline";
import { createPlayhead } from "../timeline/playhead";
import { Timeline } from "../timeline/timeline";
import { CurrentBehaviour } from "./current-behaviour";
import { commitScenario } from "./current-scenario";
import { CurrentTask } from "./current-task";
import { IncidentsDialog } from "./incidents-dialog";
import { ObjectLabels } from "./object-labels";
import { QuestionCard } from "./question-card";
import { RunDetails } from "./run-details";
import { SensorLights } from "./sensor-lights";
import { SidePanel } from "./side-panel";
import type { Performance } from "./use-simulation";

/** A routine's first waking, or a typical observation; but the one that waits for an answer, or the first if each leaves its mark on the world. */
function openingMs(
  { question, truth, startMs, endMs }: Trace,
  agent: AgentTrack,
  { routine }: Model,
): number {
  if (routine && !question) {
    const night = agent.behaviours.behaviour.findIndex((index) => !!routine.behaviours[index].isSleep);
    const wakesMs = agent.behaviours.endMs[night];
    return wakesMs < Math.min(endMs, startMs + DAY_MS) ? wakesMs - 1 : startMs;
  }
  const row = question ? -1 : truth.changes.size > 0 ? 0 : typicalObservation(agent);
  return agent.observations.startMs.at(row) ?? startMs;
}

/** One finished run: the stage and the graph side by side, over the timeline that drives them both. */
export function Theatre({
  performance,
  modelId,
  replayFromMs,
}: {
  performance: Performance;
  modelId: string;
  /** Where to open a run that is only being shown again. Its scenario is not the project's, and cannot be edited. */
  replayFromMs?: number;
}): ReactElement {
  const { trace, production, summaries, watch, problem } = performance;
  const { scenario, site, models } = production;
  const [chosen, choose] = useState<string>();
  const member = Math.max(
    0,
    scenario.cast.findIndex(({ id, model }) => (chosen === undefined ? model === modelId : id === chosen)),
  );
  const [agent, model, summary] = [trace.agents[member], models[member], summaries[member]];
  const [playhead] = useState(() => createPlayhead(trace.startMs));
  const [showsDetails, setShowsDetails] = useState(false);
  const [showsIncidents, setShowsIncidents] = useState(false);
  const isEditable = replayFromMs === undefined;
  const patches = useMemo(
    () => coveragePatches(site, watch.sensors, (sensor, atMs) => isOnAt(watch.firings[sensor], atMs)),
    [site, watch],
  );
  const actors = useMemo(() => actorsOf(production, trace), [production, trace]);
  const guessed = model.tasks.filter((task) => task.staging.origin === "assumed").length;
  const unplaced = summary.tasksWithoutAPlace.length;

  const warnings = useMemo(() => looseEnds(production), [production]);
  const { question } = trace;
  const shown = useRef<{ trace?: Trace; isAnswered?: boolean }>({});

  // A run that replaces another keeps the time.
  useLayoutEffect(() => {
    const before = shown.current;
    if (before.trace === trace) return;
    shown.current = { trace };
    const { atMs, playing } = playhead.getState();
    if (before.trace && atMs <= trace.endMs) playhead.setState({ playing: playing || !!before.isAnswered });
    else playhead.setState({ atMs: replayFromMs ?? openingMs(trace, agent, model) });
  }, [playhead, agent, trace, model, replayFromMs]);

  function answer({ member, observation, input, asked }: Question, value: Value | undefined): void {
    shown.current.isAnswered = true;
    commitScenario("answer a question", (draft) => {
      draft.answers = [...(scenario.answers ?? []), { member, observation, input, asked, value }];
    });
  }

  const controls = isEditable && (
    <>
      {models[0].routine && (
        <Button icon={Siren} onPress={() => setShowsIncidents(true)}>
          Incidents
        </Button>
      )}
      <Button variant="quiet" icon={SlidersHorizontal} onPress={() => setShowsDetails(true)}>
        About this run
      </Button>
    </>
  );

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
      {warnings.length > 0 && (
        <div className="simulate-problem">
          <Notice tone="warning">
            {warnings[0]}{" "}
            {warnings.length > 1 && `${counted(warnings.length - 1, "more like it", "more like it")}.`}
          </Notice>
        </div>
      )}
      <div className="simulate-views">
        <Stage site={site} actors={actors} playhead={playhead} followed={agent.id} patches={patches}>
          <SensorLights
            site={site}
            actor={actors.find(({ id }) => id === agent.id)}
            watch={watch}
            playhead={playhead}
          />
          {model.routine && <CurrentBehaviour {...{ trace, agent, model, watch, playhead }} />}
          <ObjectLabels production={production} trace={trace} playhead={playhead} />
          {trace.agents.map((each, index) => (
            <CurrentTask
              key={each.id}
              agent={each}
              actor={actors.find(({ id }) => id === each.id)}
              model={models[index]}
              playhead={playhead}
            />
          ))}
          <Button size="small" icon={MapPin} className="simulate-places" onPress={() => openSite("places")}>
            {unplaced > 0
              ? `Find a place for ${counted(unplaced, "task")}`
              : guessed > 0
                ? `Check ${counted(guessed, "guessed place")}`
                : "Places and poses"}
          </Button>
          {question && (
            <QuestionCard
              key={JSON.stringify(question)}
              question={question}
              atMs={trace.endMs}
              model={models[scenario.cast.findIndex(({ id }) => id === question.member)]}
              playhead={playhead}
              onAnswer={(value) => answer(question, value)}
            />
          )}
        </Stage>
        <SidePanel performance={performance} member={member} onChoose={choose} playhead={playhead} />
      </div>
      {model.routine ? (
        <DayTimeline {...{ trace, agent, model, watch, playhead }}>{controls}</DayTimeline>
      ) : (
        <Timeline
          trace={trace}
          agent={agent}
          model={model}
          playhead={playhead}
          observationCount={
            question && "observations" in scenario.length
              ? scenario.length.observations
              : agent.observations.rows
          }
          observationName={scenario.observationName}
        >
          {controls}
        </Timeline>
      )}
      {showsIncidents && <IncidentsDialog production={production} onClose={() => setShowsIncidents(false)} />}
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
