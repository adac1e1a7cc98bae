import { ChevronLeft, ChevronRight } from "lucide-react";
import { memo, type ReactElement, useMemo, useState } from "react";
import { DAY_MS, dayOf } from "../../../engine/calendar";
import type { Watch } from "../../../engine/monitoring/watch";
import type { Trace } from "../../../engine/simulation/trace/trace";
import { IconButton } from "../../controls/button";
import { Select } from "../../controls/fields/select";
import { formatDay } from "./clock";
import type { Playhead } from "./playhead";

type Props = { trace: Trace; watch: Watch; playhead: Playhead; days: number[]; day: number };

/** The browser measures every option whenever another is chosen, so a longer list is filled only while it has the focus. */
const MOST_ALWAYS_LISTED = 60;

function moveByDays(playhead: Playhead, { startMs, endMs }: Trace, days: number): void {
  // The run's last instant belongs to the day that it ends.
  const atMs = Math.min(playhead.getState().atMs, endMs - 1) + days * DAY_MS;
  playhead.setState({ atMs: Math.max(startMs, Math.min(endMs, atMs)) });
}

type ButtonProps = Pick<Props, "trace" | "playhead"> & { by: 1 | -1; isDisabled: boolean };

const DayButton = memo(function DayButton({ trace, playhead, by, isDisabled }: ButtonProps): ReactElement {
  return (
    <IconButton
      label={by < 0 ? "Previous day" : "Next day"}
      icon={by < 0 ? ChevronLeft : ChevronRight}
      isDisabled={isDisabled}
      onPress={() => moveByDays(playhead, trace, by)}
    />
  );
});

/** Goes to the same time on another day. */
export function DayChooser({ trace, watch, playhead, days, day }: Props): ReactElement {
  const { startMs } = trace;
  const [isInUse, setIsInUse] = useState(false);
  const isWhole = isInUse || days.length <= MOST_ALWAYS_LISTED;
  const [firstDay, lastDay] = [days[0], days[days.length - 1]];
  const options = useMemo(() => {
    const daysOf = (times: number[]) => new Set(times.map(dayOf));
    const [troubled, alarmed] = [
      daysOf(watch.outcomes.map((each) => each.fromMs)),
      daysOf(watch.alarms.map((each) => each.atMs)),
    ];
    return days.map((each) => ({
      value: each,
      label:
        formatDay(each * DAY_MS, startMs) +
        (troubled.has(each) ? " · incident" : alarmed.has(each) ? " · alarm" : ""),
    }));
  }, [days, watch, startMs]);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the focus of its controls
    <div className="timeline-observation" onFocus={() => setIsInUse(true)} onBlur={() => setIsInUse(false)}>
      <DayButton by={-1} isDisabled={day <= firstDay} {...{ trace, playhead }} />
      <Select
        label="Day"
        hideLabel
        value={day}
        options={isWhole ? options : options.filter(({ value }) => value === day)}
        onChange={(chosen) => moveByDays(playhead, trace, chosen - day)}
      />
      <DayButton by={1} isDisabled={day >= lastDay} {...{ trace, playhead }} />
    </div>
  );
}
