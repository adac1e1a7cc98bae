import type { ReactElement } from "react";
import { countRows } from "../../../../engine/log/cells/rows-by-reason";
import { describeMapping, describeSheet } from "../../../../engine/log/describe-reading";
import type { Overview, TableOutline } from "../../../../engine/log/overview/overview";
import type { LogSpec } from "../../../../engine/log/spec";
import { sum } from "../../../../engine/stats/summary";
import { counted, formatCount } from "../../../../engine/text";
import type { LogView } from "../../../../workers/files";
import { Button } from "../../../controls/button";
import { Notice } from "../../../controls/notice";
import { SourceRows } from "../../../panels/source-rows/source-rows";
import { useNoun } from "../../../state/log/noun";
import { ReadingSentence } from "../files/reading-sentence";
import { Remedies } from "../reading/remedies";
import { DiaristsField } from "./diarists";
import { MappingPanel } from "./mapping-panel";
import { NounField } from "./noun-field";
import { PeopleFields } from "./people-fields";

export function rowAccount(outlines: TableOutline[], { setAside }: Overview): string {
  const [rowCount, aside] = [sum(outlines.map((outline) => outline.rowCount)), countRows(setAside)];
  return `${counted(rowCount, "row")} read: ${formatCount(rowCount - aside)} used, ${formatCount(aside)} set aside.`;
}

type ColumnsViewProps = {
  spec: LogSpec;
  view: LogView;
  file: number;
  onFile: (file: number) => void;
  onReview: () => void;
};

/** The preview: one file's rows as they were read, beside what each column is taken to mean. */
export function ColumnsView({ spec, view, file, onFile, onReview }: ColumnsViewProps): ReactElement {
  const noun = useNoun();
  const overview = "overview" in view ? view.overview : undefined;
  const [finding, ...more] = overview?.findings ?? [];
  const sheet = describeSheet(view.outlines[file].source);
  return (
    <div className="data-split">
      <MappingPanel
        spec={spec}
        outlines={view.outlines}
        file={file}
        onFile={onFile}
        choices={overview?.choices[file]}
      >
        <NounField />
        {overview && <DiaristsField overview={overview} />}
      </MappingPanel>
      <div className="stack grow">
        {"problem" in view ? (
          <Notice tone="error">{view.problem}</Notice>
        ) : (
          <p className="reading-sentence" aria-live="polite">
            {sheet && `${sheet} `}
            <ReadingSentence phrase={describeMapping(spec.files[file].mapping, noun)} />{" "}
            <span className="soft">If that is right, press Build model.</span>
          </p>
        )}
        {finding && (
          <Notice
            tone={finding.tone}
            actions={
              <>
                {finding.tone === "info" && <Remedies remedies={finding.remedies} />}
                <Button size="small" onPress={onReview}>
                  {more.length > 0 ? `See ${more.length + 1} checks` : "See the check"}
                </Button>
              </>
            }
          >
            {finding.message}
          </Notice>
        )}
        {overview && <PeopleFields spec={spec} overview={overview} />}
        <SourceRows label="Source rows" file={file} />
        {overview && (
          <p className="soft small">{[rowAccount(view.outlines, overview), ...overview.notes].join(" ")}</p>
        )}
      </div>
    </div>
  );
}
