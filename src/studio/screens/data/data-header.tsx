import { Download, FilePlus, X } from "lucide-react";
import type { ReactElement } from "react";
import { isFilter } from "../../../engine/log/clean/clean-log";
import { describeCleaning } from "../../../engine/log/clean/describe";
import type { Overview, TableOutline } from "../../../engine/log/overview/overview";
import { hasTaskColumns, type LogSpec } from "../../../engine/log/spec";
import { withoutExtension } from "../../../engine/log/table/file-names";
import { describeOpenDates } from "../../../engine/log/time/open-dates";
import { nounIn } from "../../../engine/noun";
import { counted, formatCount } from "../../../engine/text";
import { Button } from "../../controls/button";
import { download } from "../../controls/download";
import { Menu } from "../../controls/menu";
import { runJob } from "../../jobs/job";
import { ask } from "../../jobs/lanes";
import { BuildModel } from "../../panels/build-model";
import { DateOrderNotice } from "../../panels/date-order-notice";
import { sourcesOf } from "../../state/log/sources";
import { notifyExported, report } from "../../state/messages/messages";
import { ChooseFiles } from "./files/choose-files";
import { addFiles } from "./reading/change-files";
import { clearFilters, filesLike, removeCleaning, setMapping } from "./reading/edit-log";

async function exportLog(spec: LogSpec, format: "csv" | "xes"): Promise<void> {
  const sources = await sourcesOf(spec);
  const blob = await runJob("Writing the cleaned log", ({ signal }) =>
    ask("files", (api) => api.writeLog(sources, spec, format), signal),
  );
  const fileName = `${withoutExtension(spec.files[0].name)}-clean.${format}`;
  download(fileName, blob, format === "csv" ? "text/csv" : "application/xml");
  notifyExported(
    fileName,
    `It holds ${spec.sensing ? "what was inferred of a real person’s days" : "your rows with all their columns, and any names"}: treat it as you would the source.`,
  );
}

function countsOf({ log, whole, sensed }: Overview): string {
  const kept = log.observationNames.length;
  if (sensed)
    return `${counted(sensed.sensors.length, "sensor")} · ${sensed.days < 1 ? "under a day" : counted(whole.observations, "day")} · ${counted(log.tasks.length, "inferred activity", "inferred activities")}`;
  const observations = `${kept < whole.observations ? `${formatCount(kept)} of ` : ""}${counted(whole.observations, nounIn(log))}`;
  return `${observations} · ${counted(log.tasks.length, "step")} · ${counted(log.taskNames.length, "task")}`;
}

type DataHeaderProps = { spec: LogSpec; overview?: Overview; status: string; isAsking: boolean };

export function DataHeader({ spec, overview, status, isAsking }: DataHeaderProps): ReactElement {
  const names = spec.files.map((file) => file.name).join(", ");
  return (
    <header className="row data-header">
      <div className="grow">
        <h2 aria-live="polite">{overview ? countsOf(overview) : status}</h2>
        <p className="soft small truncate" title={names}>
          {names}
        </p>
      </div>
      <ChooseFiles label="Add files" icon={FilePlus} onChoose={addFiles} />
      <Menu
        actions={[
          {
            label: "CSV table",
            hint: "One row a step, for spreadsheets and statistics",
            run: () => void exportLog(spec, "csv").catch(report),
          },
          {
            label: "XES event log",
            hint: "For process mining tools",
            run: () => void exportLog(spec, "xes").catch(report),
          },
        ]}
      >
        <Button icon={Download} isDisabled={!overview}>
          Save cleaned log
        </Button>
      </Menu>
      <BuildModel isDisabled={isAsking} />
    </header>
  );
}

/** The filters in force, which are also the name that the model gives its population. */
export function Population({ spec }: { spec: LogSpec }): ReactElement | null {
  const filters = spec.cleaning.filter(isFilter);
  if (filters.length === 0) return null;
  return (
    <section className="row data-population" aria-label="Population">
      <span className="soft small">Only</span>
      {[...filters.entries()].map(([f, filter]) => (
        <Button
          key={f}
          size="small"
          aria-label={`Remove filter: ${describeCleaning(filter)}`}
          onPress={() => removeCleaning(filter)}
        >
          <span className="truncate">{describeCleaning(filter)}</span>
          <X size={12} aria-hidden />
        </Button>
      ))}
      {filters.length > 1 && (
        <Button size="small" variant="quiet" onPress={clearFilters}>
          Clear filters
        </Button>
      )}
    </section>
  );
}

type DateQuestionProps = { spec: LogSpec; outlines: TableOutline[]; overview: Overview };

export function DateQuestion({
  spec,
  outlines,
  overview: { choices },
}: DateQuestionProps): ReactElement | null {
  const file = choices.findIndex(({ openDates }) => openDates);
  const openDates = choices[file]?.openDates;
  if (!openDates) return null;
  const { name, mapping } = spec.files[file];
  if (mapping.layout !== "steps" && !hasTaskColumns(mapping)) return null;
  return (
    <DateOrderNotice
      onChoose={(dateOrder) => setMapping(filesLike(spec, outlines, file), { ...mapping, dateOrder })}
    >
      {spec.files.length > 1 && `${name}: `}
      {describeOpenDates(openDates)} Which is it?
    </DateOrderNotice>
  );
}
