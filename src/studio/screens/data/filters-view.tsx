import { type ReactElement, useState } from "react";
import { type Filter, isFilter } from "../../../engine/log/clean/clean-log";
import type { NamedDivision, Overview } from "../../../engine/log/overview/overview";
import type { LogSpec } from "../../../engine/log/spec";
import { compareText, formatCount } from "../../../engine/text";
import { Button } from "../../controls/button";
import { NumberField } from "../../controls/fields/number-field";
import { plainOptions, Select } from "../../controls/fields/select";
import { Checkbox } from "../../controls/fields/switch";
import { TextField } from "../../controls/fields/text-field";
import { Notice } from "../../controls/notice";
import { useNoun } from "../../state/log/noun";
import { replaceFilter } from "./reading/edit-log";
import { Remedies } from "./reading/remedies";

type Props = { spec: LogSpec; overview: Overview };

/** Who the observations cover, and which of them the model is built from. */
export function FiltersView({ spec, overview: { whole, findings } }: Props): ReactElement {
  const noun = useNoun();
  const [added, setAdded] = useState<string[]>([]);
  const filters = spec.cleaning.filter(isFilter);
  const byValue = filters.filter((each) => each.do === "keep-values");
  const filterOn = (attribute: string) => byValue.findLast((each) => each.attribute === attribute);
  const isShown = ({ attribute }: NamedDivision): boolean =>
    added.includes(attribute) || filterOn(attribute) !== undefined;
  const offered = whole.others.filter((division) => !isShown(division));
  // The fewest groups first: a ward or a role is a likelier choice than a date. What was just added leads.
  const shown = [
    ...whole.others.filter(isShown),
    ...whole.describing.toSorted((a, b) => a.groups.length - b.groups.length),
  ];
  return (
    <div className="data-split">
      <section className="card stack data-side scrolls" aria-label="Filters">
        <h3>Keep only {noun}s…</h3>
        {whole.dates && (
          <DateFilter range={whole.dates} filter={filters.find((each) => each.do === "keep-dates")} />
        )}
        <LengthFilter range={whole.lengths} filter={filters.find((each) => each.do === "keep-lengths")} />
        {[true, false].map((present) => (
          <Select
            key={`${present}`}
            label={present ? "With the task" : "Without the task"}
            value=""
            none="Add a task"
            options={plainOptions(whole.taskNames.toSorted(compareText))}
            onChange={(task) =>
              replaceFilter(
                filters.find((each) => each.do === "keep-by-task" && each.task === task),
                { do: "keep-by-task", task, present },
              )
            }
          />
        ))}
        {offered.length > 0 && (
          <Select
            label="By another column"
            value=""
            none="Add a column"
            options={offered.map(({ attribute }) => ({ value: attribute, label: attribute }))}
            onChange={(attribute) => setAdded([...added, attribute])}
          />
        )}
      </section>
      <div className="stack grow scrolls">
        {findings
          .filter((finding) => finding.kind === "vocabulary")
          .map(({ message, remedies }) => (
            <Notice key={message} tone="warning" actions={<Remedies remedies={remedies} />}>
              {message}
            </Notice>
          ))}
        {shown.length === 0 && (
          <Notice>
            No column divides these {noun}s into groups. One such as a role or a ward would show here, to
            choose a population by.
          </Notice>
        )}
        <div className="filters-groups">
          {shown.map((division) => (
            <GroupFilter key={division.attribute} division={division} filter={filterOn(division.attribute)} />
          ))}
        </div>
      </div>
    </div>
  );
}

type FilterOf<FilterKind> = Extract<Filter, { do: FilterKind }> | undefined;

type GroupFilterProps = { division: NamedDivision; filter: FilterOf<"keep-values"> };

function GroupFilter({ division: { attribute, groups }, filter }: GroupFilterProps): ReactElement {
  const noun = useNoun();
  const all = groups.map((group) => group.value);
  const most = Math.max(...groups.map((group) => group.observations));
  const kept = filter?.values ?? all;
  const keep = (values: string[]): void =>
    replaceFilter(
      filter,
      values.length === all.length ? undefined : { do: "keep-values", attribute, values },
    );
  return (
    <section className="card filters-group" aria-label={attribute}>
      <div className="row">
        <h3 className="grow">{attribute}</h3>
        <span className="soft small">{noun}s</span>
      </div>
      {groups.map(({ value, standsFor, observations }) => (
        <div key={value} className="filters-value">
          <Checkbox
            isOn={kept.includes(value)}
            onChange={(isOn) => keep(all.filter((each) => (each === value ? isOn : kept.includes(each))))}
          >
            {standsFor || value || "(empty)"}
            {standsFor && standsFor !== value && <span className="small soft alias"> {value}</span>}
          </Checkbox>
          <Button
            size="small"
            variant="quiet"
            aria-label={`Only ${standsFor || value || "empty"}`}
            onPress={() => keep([value])}
          >
            Only
          </Button>
          <div
            className="data-bar"
            style={{
              width: `${(100 * observations) / most}%`,
              opacity: kept.includes(value) ? 1 : 0.25,
            }}
          />
          <span>{formatCount(observations)}</span>
        </div>
      ))}
    </section>
  );
}

type LengthFilterProps = { range: [number, number]; filter: FilterOf<"keep-lengths"> };

function LengthFilter({ range, filter }: LengthFilterProps): ReactElement {
  const { min, max } = filter ?? { min: range[0], max: range[1] };
  const keep = (least: number, most: number): void =>
    replaceFilter(
      filter,
      least <= range[0] && most >= range[1] ? undefined : { do: "keep-lengths", min: least, max: most },
    );
  return (
    <div className="field-pair mapping-pair">
      <NumberField
        label="Fewest steps"
        value={min}
        min={1}
        onCommit={(value) => keep(value, Math.max(value, max))}
      />
      <NumberField
        label="Most steps"
        value={max}
        min={1}
        onCommit={(value) => keep(Math.min(min, value), value)}
      />
    </div>
  );
}

type DateFilterProps = { range: [string, string]; filter: FilterOf<"keep-dates"> };

function DateFilter({ range, filter }: DateFilterProps): ReactElement {
  const dates = filter ?? { do: "keep-dates" as const, from: range[0], to: range[1] };
  function keep(side: "from" | "to", typed: string): void {
    const next = {
      ...dates,
      [side]: /^\d{4}-\d\d-\d\d$/.test(typed) ? typed : range[side === "from" ? 0 : 1],
    };
    if (next[side] !== dates[side])
      replaceFilter(filter, next.from <= range[0] && next.to >= range[1] ? undefined : next);
  }
  // A date is whole after each digit of its year, so it counts only on leaving the field or pressing Enter.
  return (
    <div className="field-pair mapping-pair">
      {(["from", "to"] as const).map((side) => (
        <TextField
          key={side}
          type="date"
          label={side === "from" ? "Starting from" : "Starting up to"}
          value={dates[side]}
          onCommit={(typed) => keep(side, typed)}
        />
      ))}
    </div>
  );
}
