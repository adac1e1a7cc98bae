import { type ReactElement, useCallback, useState } from "react";
import { LitGraph, type LitProps } from "../views/graph/lit-graph";
import { openingMs } from "../views/run/opening";
import { Theatre } from "../views/run/theatre";
import { createPlayhead } from "../views/timeline/playhead";
import { About } from "./about";
import type { Programme } from "./programme";
import "./player.css";

/** The theatre by itself, with a run that has already been worked out. */
export function Player({ programme }: { programme: Programme }): ReactElement {
  const { name, synthetic, performance, bookmarks, graphs } = programme;
  const { scenario } = performance.production;
  const [followed, follow] = useState(scenario.cast[programme.member].id);
  const member = Math.max(
    0,
    scenario.cast.findIndex(({ id }) => id === followed),
  );
  const [playhead] = useState(() => createPlayhead(openingMs(performance, member)));
  const Graph = useCallback(
    (props: LitProps) => (
      <LitGraph {...props} laidOut={graphs.get(JSON.stringify([props.model.id, props.procedure.id]))} />
    ),
    [graphs],
  );
  return (
    <main className="player">
      <header className="row">
        <h1>{name}</h1>
        <bdi className="soft">{scenario.name}</bdi>
        {synthetic && <span className="badge">Synthetic</span>}
        <span className="grow" />
        <span className="soft small">A simulation, made with Understudy</span>
        <About carried={programme.carried} />
      </header>
      <Theatre {...{ performance, playhead, member, bookmarks, Graph }} onFollow={follow} />
    </main>
  );
}
