import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import type { Watch } from "../../engine/analysis/alarms/watch";
import { DAY_MS, dayOf, timeOfDayMs } from "../../engine/model/routine/calendar";
import type { Trace } from "../../engine/simulation/trace";
import { IconButton } from "../controls/button";
import { Select } from "../controls/select";
import { formatDay } from "./clock";
import type { Playhead } from "./playhead";

type Props = { trace: Trace; watch: Watch; playhead: Playhead; days: number[]; day: number };

/** The browser measures every option whenever another is chosen, so a longer list is filled only while it has the focus. */
const MOST_ALWAYS_LISTED = 60;

/** Goes to the same time on another day. */
export function DayChooser({ trace: { startMs, endMs }, watch, playhead, days, day }: Props): ReactElement {
  const [isInUse, setIsInUse] = useState(false);
  const [firstDay, lastDay] = [days[0], days[days.length - 1]];
  const options = useMemo(() => {
    const daysOf = (times: number[]) => new Set(times.map(dayOf));
    const [troubled, alarmed] = [
      daysOf(watch.outcomes.map((each) => each.fromMs)),
      daysOf(watch.alarms.map((each) => each.atMs)),
    ];
    return days.map((each) => ({
      value: String(each),
      label:
        formatDay(each * DAY_MS, startMs) +
        (troubled.has(each) ? " · incident" : alarmed.has(each) ? " · alarm" : ""),
    }));
  }, [days, watch, startMs]);

  function goTo(other: number): void {
    const atMs = other * DAY_MS + timeOfDayMs(playhead.getState().atMs);
    playhead.setState({ atMs: Math.max(startMs, Math.min(endMs, atMs)) });
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the focus of its controls
    <div className="timeline-observation" onFocus={() => setIsInUse(true)} onBlur={() => setIsInUse(false)}>
      <IconButton
        label="Previous day"
        icon={ChevronLeft}
        isDisabled={day <= firstDay}
        onPress={() => goTo(day - 1)}
      />
      <Select
        label="Day"
        hideLabel
        value={String(day)}
        options={
          isInUse || days.length <= MOST_ALWAYS_LISTED
            ? options
            : options.filter(({ value }) => value === String(day))
        }
        onChange={(value) => goTo(Number(value))}
      />
      <IconButton
        label="Next day"
        icon={ChevronRight}
        isDisabled={day >= lastDay}
        onPress={() => goTo(day + 1)}
      />
    </div>
  );
}
