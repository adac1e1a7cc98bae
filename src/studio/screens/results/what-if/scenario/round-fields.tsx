import { Plus, X } from "lucide-react";
import type { ReactElement } from "react";
import { DAY_MS, dayOf, HOUR_MS, MINUTE_MS } from "../../../../../engine/calendar";
import { missedRounds } from "../../../../../engine/simulation/shift/duties";
import { WRITE_UP } from "../../../../../engine/simulation/shift/usual-jobs";
import { Button, IconButton } from "../../../../controls/button";
import { ClockField } from "../../../../controls/fields/clock-field";
import { NumberField } from "../../../../controls/fields/number-field";
import { Select } from "../../../../controls/fields/select";
import { Notice } from "../../../../controls/notice";
import { setScenario } from "../../../../state/project/current-scenario";
import { changeShift, type EditingShift } from "./edit";
import { JobTable } from "./job-table";

const WHEN = [
  { value: "before", label: "Before a visit" },
  { value: "after", label: "After a visit" },
] as const;

export function RoundFields({ scenario, shift }: EditingShift): ReactElement {
  const { startMs, length } = scenario;
  const { rounds } = shift;
  const setRounds = (minutes: number[]) => changeShift(scenario, "Change rounds", { rounds: minutes });
  const missesOne = missedRounds(shift, startMs, startMs + length.ms).length > 0;
  return (
    <>
      <div className="scenario-fields">
        <ClockField
          label="The shift starts at"
          minute={startMs / MINUTE_MS}
          onCommit={(minute) =>
            setScenario(scenario, "Change start", {
              startMs: dayOf(startMs) * DAY_MS + minute * MINUTE_MS,
            })
          }
        />
        <NumberField
          label="It lasts"
          unit="h"
          min={0.5}
          max={168}
          decimals={1}
          value={length.ms / HOUR_MS}
          onCommit={(hours) =>
            setScenario(scenario, "Change length", { length: { ms: Math.round(hours * HOUR_MS) } })
          }
        />
        <NumberField
          label="A medication is late after"
          unit="min"
          min={0}
          max={1440}
          value={shift.lateAfterMs / MINUTE_MS}
          onCommit={(minutes) =>
            changeShift(scenario, "Change lateness", { lateAfterMs: minutes * MINUTE_MS })
          }
        />
        <NumberField
          label="Returns to a patient"
          unit="a round"
          min={0}
          max={20}
          decimals={2}
          value={shift.returnsAVisit}
          onCommit={(returnsAVisit) => changeShift(scenario, "Change returns", { returnsAVisit })}
        />
      </div>
      <fieldset className="row scenario-choices">
        <legend className="field-label">Rounds are due at</legend>
        {[...rounds.entries()].map(([index, minute]) => (
          <span key={index} className="row round-time">
            <ClockField
              label={`Round ${index + 1}`}
              hideLabel
              minute={minute}
              onCommit={(typed) => setRounds(rounds.with(index, typed))}
            />
            <IconButton
              size="small"
              icon={X}
              label={`Delete round ${index + 1}`}
              onPress={() => setRounds(rounds.toSpliced(index, 1))}
            />
          </span>
        ))}
        <Button
          size="small"
          variant="quiet"
          icon={Plus}
          onPress={() => setRounds([...rounds, ((rounds.at(-1) ?? 420) + 60) % 1440])}
        >
          Add a round
        </Button>
      </fieldset>
      {missesOne && (
        <Notice tone="warning">
          A round falls outside the shift, so its visits count as undone and its medications as late.
        </Notice>
      )}
      <h3>Work between visits</h3>
      <JobTable
        jobs={shift.errands}
        fresh={WRITE_UP}
        adding="Add work between visits"
        headings={["When", "Times a visit"]}
        onChange={(errands) => changeShift(scenario, "Change work between visits", { errands })}
        cells={({ name, when, timesAVisit }, set) => (
          <>
            <td>
              <Select
                label={`${name}: when`}
                hideLabel
                value={when}
                options={WHEN}
                onChange={(chosen) => set({ when: chosen })}
              />
            </td>
            <td className="job-number">
              <NumberField
                label={`${name}: times a visit`}
                hideLabel
                min={0}
                max={50}
                decimals={2}
                value={timesAVisit}
                onCommit={(times) => set({ timesAVisit: times })}
              />
            </td>
          </>
        )}
      />
    </>
  );
}
