import { MapPin, Siren, SlidersHorizontal } from "lucide-react";
import { type ReactElement, useMemo, useRef, useState } from "react";
import type { Value } from "../../../engine/model/input";
import { valueText } from "../../../engine/model/sentences";
import { isOfKind } from "../../../engine/simulation/scenario/resolved";
import type { Question } from "../../../engine/simulation/trace/trace";
import { counted } from "../../../engine/text";
import type { RunResult } from "../../../workers/simulation";
import { Button, IconButton } from "../../controls/button";
import { IncidentsDialog } from "../../panels/monitor/incidents-dialog";
import { WorldButton } from "../../panels/world/world-dialog";
import type { Replay } from "../../state/project/replay";
import { openSite } from "../../state/project/site-part";
import { RunView } from "../../views/run/run-view";
import { EventsMenu } from "./events-menu";
import { ModelGraph } from "./model-graph";
import { ObservedView } from "./observed-view";
import { RunDetails } from "./run-details";
import { RunNotices } from "./run-notices";
import { SaveMenu } from "./saving/save-menu";
import { QuestionCard } from "./stepping-in/question-card";
import { StepIn } from "./stepping-in/step-in";
import { addToTrial, type Change } from "./stepping-in/trial";
import { TrialBar } from "./stepping-in/trial-bar";
import type { TryOut } from "./stepping-in/try-out";
import { useBookmarks } from "./use-bookmarks";
import { usePlace } from "./use-place";

type Props = {
  run: RunResult;
  modelId: string;
  trial: Change[];
  /** A run that is only being shown again. Its scenario is not the project's, and cannot be edited. */
  replay?: Replay;
};

/** The view of a run, with the controls that the offline player lacks: all that can change the project. */
export function EditableRun({ run, modelId, trial, replay }: Props): ReactElement {
  const { trace, resolved, summaries } = run;
  const { scenario, models } = resolved;
  const { question } = trace;
  const { playhead, member, follow, playOn } = usePlace(run, modelId, replay);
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

  const tryOut: TryOut = (change, from) => {
    playOn(from);
    addToTrial(scenario.id, change);
  };

  function answer({ procedure: _, node: __, ...asked }: Question, value: Value | undefined): void {
    const name = models.flatMap(({ inputs }) => inputs).find(({ id }) => id === asked.input)?.name;
    const says = `${name}: ${value === undefined ? "left to the model" : `answered ${valueText(value)}`}`;
    tryOut({ do: "answer", answer: { ...asked, value }, says }, () => trace.endMs);
  }

  const shared = { run, member, playhead };
  const side = {
    views: isEditable
      ? [
          { label: "Observed", content: <ObservedView key={scenario.cast[member].id} {...shared} /> },
          { label: "Step in", content: <StepIn {...shared} trial={trial} tryOut={tryOut} /> },
        ]
      : [],
    header: isEditable && !isAtHome && (
      <span className="hidden-when-presenting">
        <WorldButton size="small" />
      </span>
    ),
    alarmActions: <EventsMenu run={run} isTrial={trial.length > 0} />,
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
      <SaveMenu
        {...shared}
        views={views}
        isTrial={trial.length > 0}
        bookmarks={isEditable ? bookmarks : []}
      />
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
      <RunNotices run={run} tryOut={isEditable ? tryOut : undefined} />
      <RunView
        {...shared}
        {...{ side, controls, corner, views }}
        {...(isEditable ? { bookmarks, bookmarkEdits } : { bookmarks: [] })}
        onFollow={follow}
        banner={<TrialBar scenario={scenario.id} trial={trial} />}
        Graph={ModelGraph}
      >
        {question && (
          <QuestionCard
            key={JSON.stringify([question, scenario.answers?.length])}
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
      {dialog === "details" && (
        <RunDetails {...{ run, member, tryOut }} onClose={() => setDialog(undefined)} />
      )}
    </>
  );
}
