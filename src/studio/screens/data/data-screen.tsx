import { FilterX } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import type { LogSpec } from "../../../engine/log/spec";
import type { LogView } from "../../../workers/files";
import { EmptyState } from "../../controls/empty-state";
import { Segmented } from "../../controls/fields/segmented";
import { useLogSpec, useLogView } from "../../state/log/current-log";
import { useProjectStore } from "../../state/project/store";
import { ChecksView } from "./checks-view";
import { ColumnsView } from "./columns/columns-view";
import { DataHeader, DateQuestion, Population } from "./data-header";
import { FiltersView } from "./filters-view";
import { ObservationsView } from "./observations/observations-view";
import { VariantsView } from "./observations/variants-view";
import { TasksView } from "./tasks/tasks-view";
import { NoObservations, NotRead } from "./without-log";
import "./data-screen.css";

const PAGES = ["Columns", "Checks", "Who and when", "Tasks", "Variants", "Timelines"] as const;

type Page = (typeof PAGES)[number];

export default function DataScreen(): ReactElement {
  const projectId = useProjectStore((state) => state.id);
  const spec = useLogSpec();
  const loaded = useLogView();
  if (!spec) return <NoObservations />;
  if (loaded && !loaded.view) return <NotRead spec={spec} error={loaded.error} />;
  const view = loaded?.view;
  return (
    <div className="pane data-screen" aria-busy={loaded?.spec !== spec}>
      <DataHeader
        spec={spec}
        overview={view && "overview" in view ? view.overview : undefined}
        status={view ? "Check the columns" : "Reading the observations…"}
      />
      {view && <Pages key={projectId} spec={spec} view={view} />}
    </div>
  );
}

function Pages({ spec, view }: { spec: LogSpec; view: LogView }): ReactElement {
  const [page, setPage] = useState<Page>("Columns");
  const [observation, setObservation] = useState<string>();
  const columns = <ColumnsView spec={spec} view={view} onReview={() => setPage("Checks")} />;
  const overview = "overview" in view ? view.overview : undefined;
  const { outline } = view;

  const named = useMemo(
    () => overview && { ...overview.log, observationNames: overview.observationNames },
    [overview],
  );

  function content(): ReactElement {
    if (!overview || !named || page === "Columns") return columns;
    if (page === "Checks") return <ChecksView spec={spec} outline={outline} overview={overview} />;
    if (page === "Who and when") return <FiltersView spec={spec} outline={outline} overview={overview} />;
    const { log } = overview;
    if (log.tasks.length === 0) {
      return (
        <EmptyState icon={FilterX} title="No observations are left">
          Remove a filter above, or take back a change under Checks.
        </EmptyState>
      );
    }
    if (page === "Tasks") return <TasksView overview={overview} />;
    if (page === "Timelines")
      return <ObservationsView log={named} chosenName={observation} onChoose={setObservation} />;
    const open = (o: number): void => {
      setObservation(overview.observationNames[o]);
      setPage("Timelines");
    };
    return <VariantsView overview={overview} onOpen={open} />;
  }

  const findings = overview?.findings.length ?? 0;
  const options = (overview ? PAGES : PAGES.slice(0, 1)).map((value) => ({
    value,
    label: value === "Checks" && findings > 0 ? `Checks (${findings})` : value,
  }));
  return (
    <>
      <div className="row data-pages">
        <Segmented
          label="View of the data"
          value={overview ? page : "Columns"}
          options={options}
          onChange={setPage}
        />
        <Population spec={spec} />
      </div>
      {overview && <DateQuestion spec={spec} outline={outline} overview={overview} />}
      {content()}
    </>
  );
}
