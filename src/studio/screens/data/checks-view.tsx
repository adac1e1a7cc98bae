import { Undo2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { isFilter } from "../../../engine/log/clean/clean-log";
import { describeCleaning } from "../../../engine/log/clean/describe";
import type { Finding } from "../../../engine/log/findings/finding";
import type { Overview, TableOutline } from "../../../engine/log/overview/overview";
import type { LogSpec } from "../../../engine/log/spec";
import type { Source } from "../../../engine/log/table/table";
import { counted } from "../../../engine/text";
import { Button, IconButton } from "../../controls/button";
import { Dialog } from "../../controls/dialog";
import { More } from "../../controls/more";
import { Notice } from "../../controls/notice";
import { SourceRows } from "../../panels/source-rows/source-rows";
import { rowAccount } from "./columns/columns-view";
import { removeCleaning } from "./reading/edit-log";
import { Remedies } from "./reading/remedies";

const MOST_LINES = 200;

type Props = { spec: LogSpec; outlines: TableOutline[]; overview: Overview };

/** What looks wrong, what was assumed and what has been changed. */
export function ChecksView({ spec, outlines, overview }: Props): ReactElement {
  const [shown, setShown] = useState<Finding>();
  const changes = spec.cleaning.filter((each) => !isFilter(each));
  return (
    <div className="data-split">
      <section className="stack grow scrolls" aria-label="Things to check">
        {overview.findings.length === 0 && <Notice tone="success">Nothing in these data looks wrong.</Notice>}
        {overview.findings.map((finding) => (
          <Notice key={finding.message} tone={finding.tone}>
            {finding.message}
            <div className="row checks-actions">
              <Remedies remedies={finding.remedies} />
              {finding.rows && (
                <Button size="small" onPress={() => setShown(finding)}>
                  Show the rows
                </Button>
              )}
            </div>
          </Notice>
        ))}
      </section>
      <div className="stack data-side scrolls">
        <section className="card stack" aria-label="Your changes">
          <h3>Your changes</h3>
          {changes.length === 0 && (
            <p className="soft">
              None yet. Your files are never altered, and any change can be taken back here.
            </p>
          )}
          {[...changes.entries()].map(([c, change]) => (
            <div key={c} className="row">
              <span className="grow">{describeCleaning(change)}</span>
              <IconButton
                icon={Undo2}
                size="small"
                label={`Take back: ${describeCleaning(change)}`}
                onPress={() => removeCleaning(change)}
              />
            </div>
          ))}
        </section>
        <section className="card stack" aria-label="How it was read">
          <h3>How it was read</h3>
          {[rowAccount(outlines, overview), ...overview.notes].map((note) => (
            <p key={note}>{note}</p>
          ))}
          <OtherLines sources={outlines.map(({ source }) => source)} />
        </section>
      </div>
      {shown && (
        <Dialog wide title="Source rows" onClose={() => setShown(undefined)}>
          <div className="stack checks-rows">
            <p>{shown.message}</p>
            <SourceRows rows={shown.rows} label="Rows concerned" />
          </div>
        </Dialog>
      )}
    </div>
  );
}

function OtherLines({ sources }: { sources: Source[] }): ReactElement | null {
  const lines = sources.flatMap(({ name, unit, otherLines }) =>
    otherLines.map((each) => ({
      ...each,
      place: `${sources.length > 1 ? `${name}, ` : ""}${unit} ${each.line}`,
    })),
  );
  if (lines.length === 0) return null;
  return (
    <More label={`${counted(lines.length, "line is", "lines are")} not part of the table`}>
      <ul className="plain-list checks-lines small">
        {[...lines.slice(0, MOST_LINES).entries()].map(([l, { place, reason, text }]) => (
          <li key={l}>
            <span className="soft">
              {place}, {reason}:
            </span>{" "}
            {text}
          </li>
        ))}
        {lines.length > MOST_LINES && (
          <li className="soft">and {counted(lines.length - MOST_LINES, "other")}</li>
        )}
      </ul>
    </More>
  );
}
