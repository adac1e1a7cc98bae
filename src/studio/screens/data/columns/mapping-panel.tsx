import type { ReactElement } from "react";
import type { TableOutline } from "../../../../engine/log/overview/overview";
import type { LogSpec, WideMapping } from "../../../../engine/log/spec";
import type { TimeChoices } from "../../../../engine/log/time/timed-rows";
import { plainOptions, Select } from "../../../controls/fields/select";
import { guessAgain, setMapping } from "../reading/edit-log";
import { ColumnSelect } from "./column-select";
import { FormatFields } from "./format-fields";
import { StepsFields } from "./steps-fields";

const LAYOUTS = [
  { value: "steps", label: "One step, or its start or end" },
  { value: "sequences", label: "A whole sequence of tasks" },
  { value: "periods", label: "One person, with a column for each period" },
  { value: "lists", label: "One step of each column's sequence" },
] as const;

type Props = { spec: LogSpec; outline: TableOutline; choices?: TimeChoices };

export function MappingPanel({ spec, outline, choices }: Props): ReactElement {
  const { mapping } = spec;
  const [{ sheets = [], format }] = outline.sources;
  return (
    <section className="card stack scrolls mapping-panel" aria-label="Columns">
      {sheets.length > 1 && (
        <Select
          label="Sheet"
          value={format.sheet ?? ""}
          options={plainOptions(sheets)}
          onChange={(sheet) => void guessAgain(spec, { sheet }, {})}
        />
      )}
      <Select
        label="Each row is"
        value={mapping.layout}
        options={LAYOUTS}
        onChange={(layout) => void guessAgain(spec, spec.format, { layout })}
      />
      {mapping.layout === "steps" ? (
        <StepsFields outline={outline} mapping={mapping} choices={choices} />
      ) : (
        <WideFields outline={outline} mapping={mapping} />
      )}
      <FormatFields spec={spec} outline={outline} />
    </section>
  );
}

function WideFields({ outline, mapping }: { outline: TableOutline; mapping: WideMapping }): ReactElement {
  const change = (part: Partial<WideMapping>): void => setMapping(outline, { ...mapping, ...part });
  return (
    <>
      <div className="field-pair mapping-pair">
        <ColumnSelect
          label="Tasks from"
          outline={outline}
          value={mapping.from}
          onChange={(from = mapping.from) => change({ from })}
        />
        <ColumnSelect
          label="Tasks to"
          outline={outline}
          value={mapping.to}
          onChange={(to = mapping.to) => change({ to })}
        />
      </div>
      {mapping.layout !== "lists" && (
        <ColumnSelect
          label="Observation"
          outline={outline}
          none="Number the rows"
          value={mapping.name}
          onChange={(name) => change({ name })}
        />
      )}
    </>
  );
}
