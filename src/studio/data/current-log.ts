// The project's log on the page. It is derived from the saved recipe and the source files, and never saved itself.
import { useEffect } from "react";
import { create } from "zustand";
import { populationName } from "../../engine/log/clean/describe";
import type { Log } from "../../engine/log/log";
import type { LogSpec } from "../../engine/log/spec";
import { Refusal } from "../../engine/refusal";
import type { LogView } from "../../workers/import-worker";
import { progressPort } from "../../workers/job";
import { shareColours } from "../controls/task-colour";
import { currentProject, useProject } from "../project/store";
import { withProgress } from "../shell/messages";
import { importer, sourcesOf } from "./import-port";

/** The last answer, and the recipe that it answers. */
type Loaded = { spec: LogSpec; view?: LogView; error?: unknown };

const useLoaded = create<{ loaded?: Loaded }>(() => ({}));

useLoaded.subscribe(({ loaded }) => {
  if (loaded?.view && "overview" in loaded.view) shareColours("log", loaded.view.overview.log.taskNames);
});

let latest: { spec: LogSpec; view: Promise<LogView> } | undefined;

function sameTable(a: LogSpec, b: LogSpec): boolean {
  return JSON.stringify([a.files, a.format]) === JSON.stringify([b.files, b.format]);
}

/** Hands over a view that has just been made, so that it is not made twice. */
export function adoptView(spec: LogSpec, view: LogView): void {
  latest = { spec, view: Promise.resolve(view) };
  useLoaded.setState({ loaded: { spec, view } });
}

export function loadView(spec: LogSpec): Promise<LogView> {
  if (latest?.spec === spec) return latest.view;
  const isQuick = latest !== undefined && sameTable(latest.spec, spec);
  const recipe = { mapping: spec.mapping, cleaning: spec.cleaning };
  const view = sourcesOf(spec).then((sources) =>
    isQuick
      ? importer.run<LogView>((api) => api.view(sources, recipe))
      : withProgress("Reading the observations", (signal, onProgress) =>
          importer.run<LogView>((api) => api.view(sources, recipe, progressPort(onProgress)), signal),
        ),
  );
  latest = { spec, view };
  view.then(
    (value) => latest?.view === view && useLoaded.setState({ loaded: { spec, view: value } }),
    (error: unknown) => {
      if (latest?.view !== view) return;
      latest = undefined;
      useLoaded.setState({ loaded: { spec, error } });
    },
  );
  return view;
}

/** The cleaned, filtered log. Refuses, with the way out, when there is none to be had. */
export async function loadLog(): Promise<Log> {
  const [spec] = currentProject().logs;
  if (!spec) throw new Refusal("This project has no observations. Drop a file of them on the page.");
  const view = await loadView(spec);
  if ("problem" in view) throw new Refusal(view.problem);
  if (view.overview.log.tasks.length === 0)
    throw new Refusal("No observations are left. Take off a filter or a change on the Data tab.");
  return view.overview.log;
}

export function useLogSpec(): LogSpec | undefined {
  return useProject((project) => project.logs.at(0));
}

/** While an edit is worked out, the view from before it stays up: `spec` is then behind the project's. */
export function useLogView(): Loaded | undefined {
  const spec = useLogSpec();
  const loaded = useLoaded((state) => state.loaded);
  useEffect(() => {
    if (spec) void loadView(spec);
  }, [spec]);
  return spec && loaded && sameTable(loaded.spec, spec) ? loaded : undefined;
}

/** The same log as `loadLog` gives; undefined while it loads and when there is none. */
export function useLog(): Log | undefined {
  const spec = useLogSpec();
  const loaded = useLogView();
  return loaded?.spec === spec && loaded?.view && "overview" in loaded.view
    ? loaded.view.overview.log
    : undefined;
}

/** Who the filters leave, for a model to carry. Undefined when that is everyone. */
export function currentPopulation(): string | undefined {
  return populationName(currentProject().logs.at(0)?.cleaning ?? []);
}
