import { MapPin, Siren, SlidersHorizontal } from "lucide-react";
import { type ReactElement, useLayoutEffect, useMemo, useRef, useState } from "react";
import type { Value } from "../../../engine/model/input";
import { isOfKind } from "../../../engine/simulation/scenario/resolved";
import { playerOf } from "../../../engine/simulation/scenario/scenario";
import type { Question } from "../../../engine/simulation/trace/trace";
import { counted } from "../../../engine/text";
import type { RunResult } from "../../../workers/simulation";
import { Button, IconButton } from "../../controls/button";
import { IncidentsDialog } from "../../panels/monitor/incidents-dialog";
import { WorldButton } from "../../panels/world/world-dialog";
import { commitScenario } from "../../state/project/current-scenario";
import type { Replay } from "../../state/project/replay";
import { openSite } from "../../state/project/site-part";
import { openingMs } from "../../views/run/opening";
import { RunView } from "../../views/run/run-view";
import { createPlayhead } from "../../views/timeline/playhead";
import { EventsMenu } from "./events-menu";
import { ModelGraph } from "./model-graph";
import { ObservedView } from "./observed-view";
import { RunDetails } from "./run-details";
import { RunNotices } from "./run-notices";
import { SaveMenu } from "./saving/save-menu";
import type { PlayOn } from "./stepping-in/play-on";
import { QuestionCard } from "./stepping-in/question-card";
import { StepIn } from "./stepping-in/step-in";
import { useBookmarks } from "./use-bookmarks";

type Props = {
  run: RunResult;
  modelId: string;
  /** A run that is only being shown again. Its scenario is not the project's, and cannot be edited. */
  replay?: Replay;
};

/** The view of a run, with the controls that the offline player lacks: all that can change the project. */
export function EditableRun({ run, modelId, replay }: Props): ReactElement {
  const { trace, resolved, summaries } = run;
  const { scenario, models } = resolved;
  const { question } = trace;
  const [chosen, choose] = useState<string>();
  const followed = scenario.cast.findIndex(({ id }) => id === chosen);
  const member = followed < 0 ? playerOf(scenario, modelId) : followed;
  const [playhead] = useState(() => createPlayhead(replay?.atMs ?? openingMs(run, member)));
  const [dialog, setDialog] = useState<"details" | "incidents">();
  const views = useRef<HTMLDivElement>(null);
  const [bookmarks, bookmarkEdits] = useBookmarks(run, member, playhead);
  const isEditable = !replay;
  const isAtHome = isOfKind(resolved, "home");
  const guessed = useMemo(
    () => models[member].tasks.filter((task) => task.staging.origin === "assumed").length,
    [models, member],
  );
  const unplaced = summaries[member].tasksWithoutAPlace.length;

  // A new run of the scenario opens at the same time, unless `playOn` has chosen another.
  const latest = useRef<{ run: RunResult; playsOn?: Parameters<PlayOn>[0] }>({ run });
  useLayoutEffect(() => {
    const before = latest.current;
    if (before.run === run) return;
    latest.current = { run };
    const atMs = before.playsOn?.(run) ?? playhead.getState().atMs;
    const { startMs, endMs } = run.trace;
    if (atMs < startMs || atMs > endMs) playhead.setState({ atMs: openingMs(run, member) });
    else playhead.setState(({ playing }) => ({ atMs, playing: playing || !!before.playsOn }));
  }, [playhead, run, member]);

  const playOn: PlayOn = (from) => {
    latest.current.playsOn = from;
    playhead.setState({ playing: false });
  };

  function answer({ member, observation, visit, input, asked }: Question, value: Value | undefined): void {
    playOn(() => trace.endMs);
    commitScenario("answer a question", (draft) => {
      draft.answers = [...(scenario.answers ?? []), { member, observation, visit, input, asked, value }];
    });
  }

  const shared = { run, member, playhead };
  const side = {
    views: isEditable
      ? [
          { label: "Observed", content: <ObservedView key={scenario.cast[member].id} {...shared} /> },
          { label: "Step in", content: <StepIn {...shared} playOn={playOn} /> },
        ]
      : [],
    header: isEditable && !isAtHome && (
      <span className="hidden-when-presenting">
        <WorldButton size="small" />
      </span>
    ),
    alarmActions: <EventsMenu run={run} />,
  };
  const about = {
    variant: "quiet",
    className: "hidden-when-presenting",
    icon: SlidersHorizontal,
    onPress: () => setDialog("details"),
  } as const;
  const controls = (
    <>
      {isEditable && isAtHome && (
        <Button
          variant="quiet"
          className="hidden-when-presenting"
          icon={Siren}
          onPress={() => setDialog("incidents")}
        >
          Incidents
        </Button>
      )}
      {isEditable && isAtHome && <IconButton {...about} label="About this run" />}
      {isEditable && !isAtHome && <Button {...about}>About this run</Button>}
      <SaveMenu {...shared} views={views} bookmarks={isEditable ? bookmarks : []} />
    </>
  );
  const corner = (
    <Button size="small" icon={MapPin} className="hidden-when-presenting" onPress={() => openSite("places")}>
      {unplaced > 0
        ? `Find a place for ${counted(unplaced, "task")}`
        : guessed > 0
          ? `Check ${counted(guessed, "guessed place")}`
          : "Places and poses"}
    </Button>
  );

  return (
    <>
      <RunNotices run={run} />
      <RunView
        {...shared}
        {...{ side, controls, corner, views }}
        {...(isEditable ? { bookmarks, bookmarkEdits } : { bookmarks: [] })}
        onFollow={choose}
        Graph={ModelGraph}
      >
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
      </RunView>
      {dialog === "incidents" && isAtHome && (
        <IncidentsDialog resolved={resolved} onClose={() => setDialog(undefined)} />
      )}
      {dialog === "details" && <RunDetails run={run} member={member} onClose={() => setDialog(undefined)} />}
    </>
  );
}
