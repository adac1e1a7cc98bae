import type { ReactElement } from "react";
import { countRows } from "../../../../engine/log/cells/rows-by-reason";
import type { Overview, TableOutline } from "../../../../engine/log/overview/overview";
import type { LogSpec } from "../../../../engine/log/spec";
import { counted, formatCount } from "../../../../engine/text";
import type { LogView } from "../../../../workers/files";
import { Button } from "../../../controls/button";
import { Notice } from "../../../controls/notice";
import { SourceRows } from "../../../panels/source-rows/source-rows";
import { MappingPanel } from "./mapping-panel";
import { PeopleFields } from "./people-fields";

export function rowAccount({ rowCount }: TableOutline, { setAside }: Overview): string {
  const aside = countRows(setAside);
  return `${counted(rowCount, "row")} read: ${formatCount(rowCount - aside)} used, ${formatCount(aside)} set aside.`;
}

type ColumnsViewProps = { spec: LogSpec; view: LogView; onReview: () => void };

/** The preview: the rows as they were read, beside what each column is taken to mean. */
export function ColumnsView({ spec, view, onReview }: ColumnsViewProps): ReactElement {
  const overview = "overview" in view ? view.overview : undefined;
  const [finding, ...more] = overview?.findings ?? [];
  return (
    <div className="data-split">
      <MappingPanel spec={spec} outline={view.outline} choices={overview?.choices} />
      <div className="stack grow">
        {"problem" in view ? (
          <Notice tone="error">{view.problem}</Notice>
        ) : (
          <p className="soft">
            Check the columns: a <strong>task</strong> is what was done, and an <strong>observation</strong>{" "}
            is one visit or day. Then press Build model.
          </p>
        )}
        {finding && (
          <Notice
            tone={finding.tone}
            actions={
              <Button size="small" onPress={onReview}>
                {more.length > 0 ? `See ${more.length + 1} checks` : "See the check"}
              </Button>
            }
          >
            {finding.message}
          </Notice>
        )}
        {overview && <PeopleFields spec={spec} overview={overview} />}
        <SourceRows label="Source rows" />
        {overview && (
          <p className="soft small">{[rowAccount(view.outline, overview), ...overview.notes].join(" ")}</p>
        )}
      </div>
    </div>
  );
}
