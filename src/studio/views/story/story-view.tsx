// This takes everything as props, so that the offline player can show it too.
import { ChevronLeft, ChevronRight, MessageCircleQuestion, Pause, Play, TriangleAlert } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useStore } from "zustand";
import { lengthOf, type ShownChapter } from "../../../engine/story/told";
import { Button } from "../../controls/button";
import { Select } from "../../controls/fields/select";
import { PresentButton } from "../run/present-button";
import { useKeys } from "../run/use-keys";
import { usePresenting } from "../run/use-presenting";
import type { Playhead } from "../timeline/playhead";
import { Scrubber } from "../timeline/scrubber";
import { Clock, SpeedChoice } from "../timeline/transport";
import { Figures } from "./figures";
import { RoomQuestionCard } from "./room-question";
import { SceneLane } from "./scene-lane";
import { SceneStage } from "./scene-stage";
import { useChapter } from "./use-chapter";
import "./story.css";

/** `at` is an index into the chapters, of which there is at least one. */
type Props = { chapters: ShownChapter[]; at: number; onGo: (at: number) => void };

/** The text gives way to the ending, in a space that is as tall as either, so that the stage keeps its size. */
function Narration({ chapter, playhead }: { chapter: ShownChapter; playhead: Playhead }): ReactElement {
  const { title, text, ending, turnsAfterMs = 0, isEndingBad, caution } = chapter;
  const hasTurned = useStore(playhead, ({ atMs }) => ending !== "" && atMs >= turnsAfterMs);
  return (
    <header className="story-words" aria-live="polite">
      <h2 dir="auto">{title}</h2>
      <div>
        <p dir="auto" data-held={hasTurned || undefined}>
          {text}
        </p>
        <p dir="auto" data-held={!hasTurned || undefined} data-ending={isEndingBad ? "bad" : "plain"}>
          {ending}
        </p>
      </div>
      {caution && (
        <p className="row story-caution">
          <TriangleAlert size="1em" aria-hidden />
          {caution}
        </p>
      )}
    </header>
  );
}

/** A story, one chapter at a time. */
export function StoryView({ chapters, at, onGo }: Props): ReactElement {
  const chapter = chapters[at];
  const { scenes, questions, table } = chapter;
  const [reached, setReached] = useState<string>();
  const play = useChapter(chapter, reached === chapter.id);
  const { playhead, onStage, asking, secretFromMs } = play;
  const playing = useStore(playhead, (state) => state.playing);
  const [isPresenting, setIsPresenting] = usePresenting();
  const lengthMs = lengthOf(chapter);
  const isByTheClock = scenes.some(
    ({ isWholeSite, run }) => isWholeSite || run.resolved.scenario.kind === "home",
  );

  function goTo(index: number): void {
    setReached(chapters[index].id);
    onGo(index);
  }
  const next = () => play.advance() || (at + 1 < chapters.length && goTo(at + 1));
  const back = () =>
    at > 0 ? goTo(at - 1) : playhead.setState({ atMs: chapter.opensAfterMs ?? 0, playing: false });
  useKeys({ " ": play.toggle, a: play.ask, ArrowLeft: back, PageUp: back, ArrowRight: next, PageDown: next });

  return (
    <section className="pane story" aria-label="The story" data-presenting={isPresenting || undefined}>
      <Narration chapter={chapter} playhead={playhead} />
      {table ? (
        <Figures table={table} />
      ) : (
        <div className="story-stages">
          {scenes.map((scene, side) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a stage is slow to build, so it stays from chapter to chapter
            <SceneStage key={side} scene={scene} playhead={onStage[side]} isHushed={play.isHushed} />
          ))}
          {asking && <RoomQuestionCard asking={asking} onReveal={play.reveal} onNext={next} />}
        </div>
      )}
      <div className="stack timeline timeline-with-lanes story-controls">
        {scenes.length > 0 && (
          <Scrubber
            label="Time in this chapter"
            playhead={playhead}
            fromMs={0}
            toMs={lengthMs}
            runStartMs={0}
          >
            {scenes.map((scene, side) => (
              <SceneLane
                // biome-ignore lint/suspicious/noArrayIndexKey: both sides may have one name
                key={side}
                name={scenes.length > 1 ? scene.label : scene.isWholeSite ? "Her day" : "Steps"}
                {...{ scene, playhead, lengthMs, secretFromMs }}
              />
            ))}
          </Scrubber>
        )}
        <div className="row timeline-controls">
          {scenes.length > 0 && (
            <>
              <Button
                className="timeline-play"
                icon={playing ? Pause : Play}
                isDisabled={!!asking && !asking.isRevealed}
                onPress={play.toggle}
              >
                <span>{playing ? "Pause" : "Play"}</span>
              </Button>
              <span className="story-speed">
                <SpeedChoice playhead={playhead} own={chapter.speed} />
              </span>
              <Clock playhead={isByTheClock ? onStage[0] : playhead} />
            </>
          )}
          {questions.length > 0 && (
            <Button variant="quiet" className="story-ask" icon={MessageCircleQuestion} onPress={play.ask}>
              <span>Ask the room</span>
            </Button>
          )}
          <span className="grow" />
          <span className="row story-steps">
            <Button className="story-back" icon={ChevronLeft} onPress={back}>
              <span>Back</span>
            </Button>
            <Select
              label="Chapter"
              hideLabel
              value={at}
              options={chapters.map(({ title }, value) => ({
                value,
                label: `${value + 1} of ${chapters.length}: ${title}`,
              }))}
              onChange={goTo}
            />
            <Button variant="primary" isDisabled={!!table && at + 1 === chapters.length} onPress={next}>
              Next
              <ChevronRight size={16} aria-hidden />
            </Button>
          </span>
          <PresentButton isPresenting={isPresenting} onChange={setIsPresenting} />
        </div>
      </div>
    </section>
  );
}
