import type { ReactElement } from "react";
import type { TableOutline } from "../../../../engine/log/overview/overview";
import { ENCODINGS, type Format, type LogSpec } from "../../../../engine/log/spec";
import { NumberField } from "../../../controls/fields/number-field";
import { plainOptions, Select } from "../../../controls/fields/select";
import { guessAgain } from "../reading/edit-log";

const SEPARATORS = [
  { value: ",", label: "Commas" },
  { value: ";", label: "Semicolons" },
  { value: "\t", label: "Tabs" },
  { value: "|", label: "Bars" },
  { value: "aligned", label: "Wide gaps" },
  { value: "spaces", label: "Any space" },
] as const;

/** How the file's bytes become a table. It shows what was worked out from the first file. */
export function FormatFields({ spec, outline }: { spec: LogSpec; outline: TableOutline }): ReactElement {
  const [{ format, unit }] = outline.sources;
  const change = (part: Format): void => void guessAgain(spec, { ...spec.format, ...part }, {});
  return (
    <details
      open={
        outline.sources.some((source) => source.hasUnreadableCharacters || source.isEncodingGuessed) ||
        undefined
      }
    >
      <summary>How the file is read</summary>
      <div className="field-pair mapping-pair">
        {format.separator && (
          <Select
            label="Between cells"
            value={format.separator}
            options={SEPARATORS}
            onChange={(separator) => change({ separator })}
          />
        )}
        {unit !== "row" && (
          <Select
            label="Encoding"
            value={format.encoding ?? "automatic"}
            options={[{ value: "automatic", label: "Automatic" }, ...plainOptions(ENCODINGS)]}
            onChange={(encoding) => change({ encoding: encoding === "automatic" ? undefined : encoding })}
          />
        )}
        {format.headerLine !== undefined && (
          <NumberField
            label={`Header ${unit}`}
            hint="0 if there is none"
            min={0}
            value={format.headerLine}
            onCommit={(headerLine) => change({ headerLine })}
          />
        )}
      </div>
    </details>
  );
}
