import { type ReactElement, useCallback, useState } from "react";
import { LitGraph, type LitProps } from "../views/graph/lit-graph";
import { openingMs } from "../views/run/opening";
import type { PlayerData } from "../views/run/player-data";
import { RunView } from "../views/run/run-view";
import { createPlayhead } from "../views/timeline/playhead";
import { About } from "./about";
import "./player.css";

/** The view of a run that has already been worked out. */
export function Player({ data }: { data: PlayerData }): ReactElement {
  const { name, synthetic, run, bookmarks, graphs } = data;
  const { scenario } = run.resolved;
  const [followed, follow] = useState(scenario.cast[data.member].id);
  const member = Math.max(
    0,
    scenario.cast.findIndex(({ id }) => id === followed),
  );
  const [playhead] = useState(() => createPlayhead(openingMs(run, member)));
  const Graph = useCallback(
    (props: LitProps) => (
      <LitGraph {...props} laidOut={graphs.get(JSON.stringify([props.model.id, props.procedure.id]))} />
    ),
    [graphs],
  );
  return (
    <main className="pane player">
      <header className="row toolbar">
        <h1>{name}</h1>
        <bdi className="soft">{scenario.name}</bdi>
        {data.isTrial && <span className="badge">With a trial</span>}
        {synthetic && <span className="badge">Synthetic</span>}
        <span className="grow" />
        <span className="soft small">A simulation, made with Understudy</span>
        <About carried={data.carried} />
      </header>
      <RunView {...{ run, playhead, member, bookmarks, Graph }} onFollow={follow} />
    </main>
  );
}
