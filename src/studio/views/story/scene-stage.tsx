import { type ReactElement, useMemo, useState } from "react";
import { useStore } from "zustand";
import { rowAt } from "../../../engine/simulation/trace/table";
import type { Scene } from "../../../engine/story/told";
import { inPlainWords } from "../../../engine/story/wording";
import { counted, formatCount } from "../../../engine/text";
import { CallLights } from "../run/over-stage/call-lights";
import { CurrentBehaviour } from "../run/over-stage/current-behaviour";
import { CurrentTask } from "../run/over-stage/current-task";
import { MissMark } from "../run/over-stage/miss-mark";
import { NameTags } from "../run/over-stage/name-tags";
import { ObjectLabels } from "../run/over-stage/object-labels";
import { FIRST_OVERLAYS, OverlayKey, OverlayMenu, useOverlays } from "../run/over-stage/overlays";
import { SensorLights } from "../run/over-stage/sensor-lights";
import { actorsOf } from "../stage/actors/actors";
import { Stage } from "../stage/stage";
import type { Playhead } from "../timeline/playhead";
import "../run/over-stage/over-stage.css";
import "../run/presenting.css";

type Props = { scene: Scene; playhead: Playhead; isHushed: boolean };

function RoundProgress({ finishedMs, playhead }: { finishedMs: number[]; playhead: Playhead }): ReactElement {
  const finished = useStore(playhead, ({ atMs }) => rowAt(finishedMs, atMs) + 1);
  return (
    <p>
      {formatCount(finished)} of {counted(finishedMs.length, "visit")} done
    </p>
  );
}

export function SceneStage({ scene, playhead, isHushed }: Props): ReactElement {
  const { run, member, label, isWholeSite } = scene;
  const { resolved, trace, watch } = run;
  const [{ site, scenario }, agent] = [resolved, trace.agents[member]];
  const actors = useMemo(() => actorsOf(resolved, trace), [resolved, trace]);
  const [overlays, setOverlays] = useState(FIRST_OVERLAYS);
  const layers = useOverlays(run, overlays);
  const camera = isWholeSite ? "orbit" : "follow";
  return (
    <Stage
      key={camera}
      {...{ site, actors, playhead }}
      {...layers}
      followed={agent.id}
      firstCamera={camera}
      hasDaylight
      tools={<OverlayMenu shown={overlays} run={run} onChange={setOverlays} />}
    >
      {overlays.firing && (
        <SensorLights {...{ site, watch, playhead }} actor={actors.find(({ id }) => id === agent.id)} />
      )}
      <OverlayKey shown={overlays} />
      {/* Who made an observed visit is not told. */}
      {(scenario.cast.length === 1 || !isWholeSite) && !scene.isObserved && (
        <NameTags {...{ resolved, trace, playhead, member }} namesFollowed />
      )}
      <ObjectLabels {...{ resolved, trace, playhead }} />
      <CallLights {...{ resolved, trace, playhead }} />
      {!isWholeSite && <MissMark {...{ resolved, trace, member, playhead }} />}
      {!isHushed && !isWholeSite && (
        <CurrentTask {...{ resolved, trace, member, actors, playhead }} isSubtitle />
      )}
      <div className="simulate-now">
        <p>
          <bdi>{label}</bdi>
        </p>
        {scene.finishedMs && <RoundProgress finishedMs={scene.finishedMs} playhead={playhead} />}
        {scenario.kind === "home" && !isHushed && (
          <CurrentBehaviour
            {...{ trace, agent, watch, playhead }}
            model={inPlainWords(resolved.models[member])}
            isAtWork={false}
          />
        )}
      </div>
    </Stage>
  );
}
