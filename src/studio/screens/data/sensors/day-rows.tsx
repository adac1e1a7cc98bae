import { type KeyboardEvent, type ReactElement, useEffect, useId, useRef } from "react";
import { DAY_MS, dayOf } from "../../../../engine/calendar";
import type { Firings } from "../../../../engine/firings";
import type { ShownBout } from "../../../../engine/log/sensors/corrections";
import { type Span, sharedMs } from "../../../../engine/log/sensors/spans";
import { taskColour } from "../../../controls/task-colour";
import { boutText, dayText } from "./bout-words";
import { FiringTicks } from "./firing-ticks";
import { placed, timeAt } from "./track";

type Props = {
  days: number[];
  bouts: ShownBout[];
  firings: Firings[];
  /** When nothing was recorded. */
  blanks: Span[];
  chosen?: ShownBout;
  onChoose: (bout: ShownBout) => void;
  onAdd: (atMs: number) => void;
  onKeyDown: (event: KeyboardEvent) => void;
};

/** An actogram: a row a day, with the inferred activities over the firings that they were inferred from. */
export function DayRows({
  days,
  bouts,
  firings,
  blanks,
  chosen,
  onChoose,
  onAdd,
  onKeyDown,
}: Props): ReactElement {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const isChosenShown = chosen && days.includes(dayOf(chosen.startMs));
  useEffect(() => {
    if (chosen) list.current?.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
  }, [chosen]);
  return (
    <div
      ref={list}
      className="scrolls sensed-days"
      role="listbox"
      aria-label="Inferred activities"
      aria-activedescendant={isChosenShown ? id : undefined}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      {days.map((day) => {
        const track = { startMs: day * DAY_MS, endMs: (day + 1) * DAY_MS };
        return (
          // biome-ignore lint/a11y/useSemanticElements: a listbox holds groups, and no fieldsets
          <div key={day} className="day-row" role="group" aria-label={dayText(day)}>
            <span className="actogram-day" aria-hidden>
              {dayText(day)}
            </span>
            {/* biome-ignore lint/a11y/noStaticElementInteractions: the button “Add an activity” does this by keyboard */}
            <div className="day-track" onDoubleClick={(event) => onAdd(timeAt(event, track))}>
              {blanks
                .filter((blank) => sharedMs(blank, track) > 0)
                .map((blank) => (
                  <span
                    key={blank.startMs}
                    className="sensed-blank"
                    style={placed(blank, track)}
                    title="Nothing was recorded"
                  />
                ))}
              <FiringTicks firings={firings} {...track} />
              {bouts
                .filter((bout) => sharedMs(bout, track) > 0)
                .map((bout) => (
                  // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the list has the focus and the keys
                  <span
                    key={`${bout.activity} ${bout.startMs}`}
                    id={bout === chosen && dayOf(bout.startMs) === day ? id : undefined}
                    className="sensed-bout"
                    role="option"
                    aria-selected={bout === chosen}
                    title={`${boutText(bout)}, ${bout.isCorrected ? "corrected" : "inferred"}`}
                    data-corrected={bout.isCorrected}
                    style={{ ...placed(bout, track), backgroundColor: taskColour(bout.activity) }}
                    onClick={() => onChoose(bout)}
                  />
                ))}
            </div>
          </div>
        );
      })}
    </div>
  );
}
