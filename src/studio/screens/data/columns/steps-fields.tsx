import type { ReactElement } from "react";
import { clockText } from "../../../../engine/calendar";
import type { TableOutline } from "../../../../engine/log/overview/overview";
import {
  NUMBER_TIMES,
  type ObservationGrouping,
  type StepsMapping,
  TIME_UNITS,
} from "../../../../engine/log/spec";
import type { TimeChoices } from "../../../../engine/log/time/timed-rows";
import { NumberField } from "../../../controls/fields/number-field";
import { optionsFrom, plainOptions, Select } from "../../../controls/fields/select";
import { setMapping } from "../reading/edit-log";
import { ColumnListSelect, ColumnSelect } from "./column-select";

const CUTS = [
  { value: "change", label: "When a column changes" },
  { value: "blank", label: "At each blank row" },
  { value: "day", label: "Each day" },
  { value: "gap", label: "After a pause" },
] as const;
const HOURS = Array.from({ length: 24 }, (_, hour) => ({ value: hour, label: clockText(60 * hour) }));

type Props = { outline: TableOutline; mapping: StepsMapping; choices?: TimeChoices };

/** The columns of a table with a row for each step. */
export function StepsFields({ outline, mapping, choices }: Props): ReactElement {
  const change = (part: Partial<StepsMapping>): void => setMapping(outline, { ...mapping, ...part });
  // What was said about the old column's dates and units need not hold for the new one.
  const afresh = { dateOrder: undefined, timeUnit: undefined, shortTimes: undefined };
  const column = (
    role: "start" | "end" | "date" | "endDate" | "duration" | "phase" | "order",
    label: string,
    reset: Partial<StepsMapping> = {},
  ): ReactElement => (
    <ColumnSelect
      label={label}
      outline={outline}
      none="None"
      value={mapping[role]}
      onChange={(name) => change({ ...reset, [role]: name })}
    />
  );
  return (
    <>
      <ColumnListSelect
        label="Task"
        outline={outline}
        names={mapping.task}
        // Marks such as "Cook begin" say nothing of another column's tasks.
        onChange={(task) =>
          change({ task, phase: mapping.phase === mapping.task[0] ? undefined : mapping.phase })
        }
      />
      <GroupingFields
        outline={outline}
        grouping={mapping.observation}
        onChange={(observation) => change({ observation })}
      />
      <div className="field-pair mapping-pair">
        {column("start", "Start", afresh)}
        {column("end", "End", { endDate: undefined })}
        {column("date", "Separate date", { dateOrder: undefined, endDate: undefined })}
        {mapping.date !== undefined && mapping.end !== undefined && column("endDate", "Date of the end")}
        {column("duration", "Duration", { durationUnit: undefined })}
        {choices?.dateOrder && !choices.openDates && mapping.dateOrder && (
          <Select
            label="Dates have"
            value={mapping.dateOrder}
            options={optionsFrom({ dmy: "Day first", mdy: "Month first" })}
            onChange={(dateOrder) => change({ dateOrder })}
          />
        )}
        {choices?.timeUnit && (
          <Select
            label="Times are"
            value={choices.timeUnit}
            options={plainOptions(NUMBER_TIMES)}
            onChange={(timeUnit) => change({ timeUnit })}
          />
        )}
        {choices?.durationUnit && (
          <Select
            label="Durations are"
            value={choices.durationUnit}
            options={plainOptions(TIME_UNITS)}
            onChange={(durationUnit) => change({ durationUnit })}
          />
        )}
        {choices?.shortTimes && (
          <Select
            label="05:30 means"
            value={choices.shortTimes}
            options={[
              { value: "h:mm", label: "5 h 30 min" },
              { value: "m:ss", label: "5 min 30 s" },
            ]}
            onChange={(shortTimes) => change({ shortTimes })}
          />
        )}
        {column("phase", "Start/stop marks")}
        {(mapping.order !== undefined || (mapping.start ?? mapping.end) === undefined) &&
          column("order", "Step number")}
      </div>
    </>
  );
}

type GroupingFieldsProps = {
  outline: TableOutline;
  grouping: ObservationGrouping;
  onChange: (grouping: ObservationGrouping) => void;
};

function GroupingFields({ outline, grouping, onChange }: GroupingFieldsProps): ReactElement {
  const { columns, cut } = grouping;
  const setCut = (next: ObservationGrouping["cut"]): void => onChange({ columns, cut: next });
  const firstCuts: Record<"never" | (typeof CUTS)[number]["value"], ObservationGrouping["cut"]> = {
    never: undefined,
    change: { at: "change", column: columns.at(-1) ?? outline.columns[0].name },
    blank: { at: "blank" },
    day: { at: "day", hour: 0 },
    gap: { at: "gap", minutes: 30 },
  };
  return (
    <>
      <ColumnListSelect
        label="Observation"
        outline={outline}
        names={columns}
        none="No id column"
        onChange={(names) => onChange({ columns: names, cut: columns.length === 0 ? undefined : cut })}
      />
      <div className="field-pair mapping-pair">
        <Select
          label="Start a new one"
          value={cut?.at ?? "never"}
          options={[
            { value: "never", label: columns.length > 0 ? "With each id" : "Never: all is one" },
            ...CUTS,
          ]}
          onChange={(at) => setCut(firstCuts[at])}
        />
        {cut?.at === "change" && (
          <ColumnSelect
            label="Column that changes"
            outline={outline}
            value={cut.column}
            onChange={(name = cut.column) => setCut({ ...cut, column: name })}
          />
        )}
        {cut?.at === "day" && (
          <Select
            label="Days start at"
            value={cut.hour}
            options={HOURS}
            onChange={(hour) => setCut({ ...cut, hour })}
          />
        )}
        {cut?.at === "gap" && (
          <NumberField
            label="Longer than"
            unit="min"
            min={0.1}
            decimals={1}
            value={cut.minutes}
            onCommit={(minutes) => setCut({ ...cut, minutes })}
          />
        )}
      </div>
    </>
  );
}
