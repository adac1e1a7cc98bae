import { Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import { DAY_MS, dayOf, MINUTE_MS, timeOfDayMs } from "../../../../engine/calendar";
import { ACTIVITIES, type Bout } from "../../../../engine/log/sensing";
import type { ShownBout } from "../../../../engine/log/sensors/corrections";
import { lengthOf } from "../../../../engine/log/sensors/spans";
import { formatDuration } from "../../../../engine/text";
import { Button } from "../../../controls/button";
import { ClockField } from "../../../controls/fields/clock-field";
import { plainOptions, Select } from "../../../controls/fields/select";
import { dayText } from "./bout-words";

type Props = { bout: ShownBout; onChange: (bout: Bout) => void; onRemove: () => void };

export function BoutFields({ bout, onChange, onRemove }: Props): ReactElement {
  const { activity, startMs, endMs, isCorrected } = bout;
  const minuteOf = (ms: number) => Math.floor(timeOfDayMs(ms) / MINUTE_MS);
  function startAt(minute: number): void {
    // The nearest such time. One that is past the end takes the end along.
    const ms = minute * MINUTE_MS + DAY_MS * Math.round((startMs - minute * MINUTE_MS) / DAY_MS);
    onChange({ activity, startMs: ms, endMs: ms < endMs ? endMs : ms + lengthOf(bout) });
  }
  function endAt(minute: number): void {
    const ms = minute * MINUTE_MS + DAY_MS * Math.round((endMs - minute * MINUTE_MS) / DAY_MS);
    onChange({ activity, endMs: ms, startMs: ms > startMs ? startMs : ms - lengthOf(bout) });
  }
  return (
    <div className="stack bout-fields">
      <div className="row">
        <h3 className="grow">
          {dayText(dayOf(startMs))} · {formatDuration(lengthOf(bout))}
        </h3>
        <span className={`badge origin-${isCorrected ? "edited" : "inferred"}`}>
          {isCorrected ? "corrected" : "inferred"}
        </span>
      </div>
      <Select
        label="Activity"
        hideLabel
        value={activity}
        options={plainOptions(ACTIVITIES)}
        onChange={(chosen) => onChange({ activity: chosen, startMs, endMs })}
      />
      <div className="field-pair">
        <ClockField label="Starts" minute={minuteOf(startMs)} onCommit={startAt} />
        <ClockField label="Ends" minute={minuteOf(endMs)} onCommit={endAt} />
      </div>
      <Button size="small" icon={Trash2} onPress={onRemove}>
        Remove the activity
      </Button>
    </div>
  );
}
