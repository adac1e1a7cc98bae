import { type ReactElement, useCallback, useState } from "react";
import { momentOf } from "../../engine/simulation/anchors";
import { Segmented } from "../controls/fields/segmented";
import { LitGraph, type LitProps } from "../views/graph/lit-graph";
import type { PlayerData } from "../views/run/player-data";
import { RunView } from "../views/run/run-view";
import { StoryView } from "../views/story/story-view";
import { createPlayhead } from "../views/timeline/playhead";
import { About } from "./about";
import "./player.css";

const PARTS = [
  { value: "story", label: "Story" },
  { value: "run", label: "Explore" },
] as const;

/** A story and a run that have already been worked out. */
export function Player({ data }: { data: PlayerData }): ReactElement {
  const { name, synthetic, run, moment, bookmarks, graphs, story, opensOn } = data;
  const { scenario } = run.resolved;
  const [part, setPart] = useState<"story" | "run">(opensOn === undefined ? "run" : "story");
  const [chapter, setChapter] = useState(opensOn ?? 0);
  const [followed, follow] = useState(moment.member);
  const member = Math.max(
    0,
    scenario.cast.findIndex(({ id }) => id === followed),
  );
  const [playhead] = useState(() => createPlayhead(momentOf(run, moment).atMs));
  const Graph = useCallback(
    (props: LitProps) => (
      <LitGraph {...props} laidOut={graphs.get(JSON.stringify([props.model.id, props.procedure.id]))} />
    ),
    [graphs],
  );
  return (
    <main className="pane player">
      <header className="row toolbar">
        <h1 className="truncate">{name}</h1>
        {part === "run" && <bdi className="soft truncate player-aside">{scenario.name}</bdi>}
        {part === "run" && data.isTrial && <span className="badge">With a trial</span>}
        {synthetic && <span className="badge">Synthetic</span>}
        <span className="grow" />
        <span className="soft small player-aside">
          {part === "run" ? "A simulation, made" : "Made"} with Understudy
        </span>
        {story.length > 0 && <Segmented label="Show" value={part} options={PARTS} onChange={setPart} />}
        <About carried={data.carried} hasFigures={story.length > 0} />
      </header>
      {part === "story" ? (
        <StoryView chapters={story} at={chapter} onGo={setChapter} />
      ) : (
        <RunView {...{ run, playhead, member, bookmarks, Graph }} onFollow={follow} />
      )}
    </main>
  );
}
