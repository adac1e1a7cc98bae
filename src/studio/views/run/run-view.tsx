// This takes everything as props, so that the offline player can show it too.

import { PanelRight } from "lucide-react";
import { type ReactElement, type ReactNode, type RefObject, useMemo, useState } from "react";
import type { Bookmark } from "../../../engine/project/document/bookmarks";
import { momentOf } from "../../../engine/simulation/anchors";
import { observationNameOf } from "../../../engine/simulation/home/household";
import { livesAtHome } from "../../../engine/simulation/scenario/scenario";
import { missesIn } from "../../../engine/simulation/trace/misses";
import type { RunResult } from "../../../workers/simulation";
import { IconButton } from "../../controls/button";
import { Select } from "../../controls/fields/select";
import { actorsOf } from "../stage/actors/actors";
import { Stage } from "../stage/stage";
import { DayTimeline } from "../timeline/day-timeline";
import { stepBy, togglePlaying } from "../timeline/moves";
import type { Playhead } from "../timeline/playhead";
import { ShiftTimeline } from "../timeline/shift-timeline";
import { Timeline } from "../timeline/timeline";
import { type BookmarkEdits, Bookmarks } from "./bookmarks";
import { CallLights } from "./over-stage/call-lights";
import { CurrentBehaviour } from "./over-stage/current-behaviour";
import { CurrentDecision } from "./over-stage/current-decision";
import { CurrentTask } from "./over-stage/current-task";
import { MissMark } from "./over-stage/miss-mark";
import { NameTags } from "./over-stage/name-tags";
import { ObjectLabels } from "./over-stage/object-labels";
import { FIRST_OVERLAYS, OverlayKey, OverlayMenu, useOverlays } from "./over-stage/overlays";
import { SensorLights } from "./over-stage/sensor-lights";
import { PresentButton } from "./present-button";
import type { Graph } from "./side-panel/graph-in-step";
import { type SideExtras, SidePanel } from "./side-panel/side-panel";
import { usePresenting } from "./use-presenting";
import "./run-view.css";
import "./over-stage/over-stage.css";
import "./presenting.css";

type Props = {
  run: RunResult;
  playhead: Playhead;
  /** Who is followed, by her place in the cast. */
  member: number;
  onFollow: (id: string) => void;
  Graph: Graph;
  bookmarks: Bookmark[];
  bookmarkEdits?: BookmarkEdits;
  side?: SideExtras;
  /** Added to the timeline's controls, and to the stage's top corner. */
  controls?: ReactNode;
  corner?: ReactNode;
  beforePresent?: ReactNode;
  /** Across the top, where it shows while presenting too. */
  banner?: ReactNode;
  /** What holds the stage and the panel beside it. */
  views?: RefObject<HTMLDivElement | null>;
  /** Laid over the stage. */
  children?: ReactNode;
};

/** One finished run: the stage and the graph side by side, over the timeline that drives them both. */
export function RunView(props: Props): ReactElement {
  const { run, playhead, member, onFollow, Graph, bookmarks, bookmarkEdits } = props;
  const { trace, resolved, watch } = run;
  const { scenario, site, models } = resolved;
  const { cast, length, kind } = scenario;
  const [agent, model] = [trace.agents[member], models[member]];
  const actors = useMemo(() => actorsOf(resolved, trace), [resolved, trace]);
  const [overlays, setOverlays] = useState(FIRST_OVERLAYS);
  const layers = useOverlays(run, overlays);
  const [hidesPanel, setHidesPanel] = useState(false);

  function goTo(bookmark: Bookmark): void {
    const { member, atMs } = momentOf(run, bookmark);
    onFollow(cast[member].id);
    playhead.setState({ atMs, playing: false });
  }

  const [back, on] = [-1, 1].map((by) => () => stepBy(playhead, trace, agent, by));
  const [isPresenting, setIsPresenting] = usePresenting({
    // At a question, Space would otherwise start the run again.
    " ": () => (!trace.question || playhead.getState().atMs < trace.endMs) && togglePlaying(playhead, trace),
    ...{ ArrowLeft: back, PageUp: back, ArrowRight: on, PageDown: on },
    ...Object.fromEntries(bookmarks.slice(0, 9).map((bookmark, index) => [index + 1, () => goTo(bookmark)])),
  });

  const controls = (
    <>
      <span className="timeline-group">
        {props.controls}
        {(bookmarkEdits || bookmarks.length > 0) && (
          <Bookmarks bookmarks={bookmarks} run={run} onChoose={goTo} edits={bookmarkEdits} />
        )}
        {isPresenting && (
          <IconButton
            label={hidesPanel ? "Show the graph" : "Hide the graph"}
            icon={PanelRight}
            onPress={() => setHidesPanel(!hidesPanel)}
          />
        )}
      </span>
      {props.beforePresent}
      <PresentButton isPresenting={isPresenting} onChange={setIsPresenting} />
    </>
  );

  return (
    <div className="pane run-view" data-presenting={isPresenting || undefined}>
      {props.banner}
      <div ref={props.views} className="simulate-views">
        <Stage
          {...{ site, actors, playhead }}
          {...layers}
          hasDaylight
          followed={agent.id}
          tools={<OverlayMenu shown={overlays} run={run} onChange={setOverlays} />}
        >
          {overlays.firing && (
            <SensorLights {...{ site, watch, playhead }} actor={actors.find(({ id }) => id === agent.id)} />
          )}
          <ObjectLabels {...{ resolved, trace, playhead }} />
          <CallLights {...{ resolved, trace, playhead }} />
          <NameTags
            {...{ resolved, trace, playhead, member }}
            namesFollowed={isPresenting}
            onFollow={onFollow}
          />
          <CurrentTask {...{ resolved, trace, member, actors, playhead }} isSubtitle={isPresenting} />
          <MissMark {...{ resolved, trace, member, playhead }} />
          <div className="simulate-now" data-testid="now">
            <CurrentDecision {...{ agent, model, playhead }} />
            {model.routine && (
              <CurrentBehaviour {...{ trace, agent, model, watch, playhead }} isAtWork={kind === "shift"} />
            )}
          </div>
          <OverlayKey shown={overlays} />
          <div className="simulate-corner row">
            {cast.length > 1 && (
              <Select
                label="Person"
                hideLabel
                value={agent.id}
                options={cast.map(({ id, name }) => ({ value: id, label: name }))}
                onChange={onFollow}
              />
            )}
            {props.corner}
          </div>
          {props.children}
        </Stage>
        {!(isPresenting && hidesPanel) && <SidePanel {...{ run, member, playhead, Graph }} {...props.side} />}
      </div>
      {kind === "shift" ? (
        <ShiftTimeline {...{ resolved, trace, member, onFollow, playhead }}>{controls}</ShiftTimeline>
      ) : livesAtHome(scenario, member) || (kind === "home" && agent.observations.rows === 0) ? (
        <DayTimeline {...{ cast, trace, agent, model, watch, playhead }}>{controls}</DayTimeline>
      ) : (
        <Timeline
          {...{ trace, agent, model, playhead }}
          observationCount={
            trace.question && "observations" in length ? length.observations : agent.observations.rows
          }
          misses={missesIn(resolved, trace, member)}
          observationName={observationNameOf(scenario, member)}
        >
          {controls}
        </Timeline>
      )}
    </div>
  );
}
