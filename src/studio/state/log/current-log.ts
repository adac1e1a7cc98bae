// The project's log on the page. It is derived from the saved recipe and the source files, and never saved itself.
import { useEffect } from "react";
import { create } from "zustand";
import type { Log } from "../../../engine/log/log";
import type { LogSpec } from "../../../engine/log/spec";
import { Refusal } from "../../../engine/refusal";
import type { LogView } from "../../../workers/import-worker";
import { type OnProgress, progressPort } from "../../../workers/job";
import { shareColours } from "../../controls/task-colour";
import { withProgress } from "../messages/messages";
import {
  amendProject,
  currentProject,
  isAnotherProject,
  useProject,
  useProjectStore,
  whileOpen,
} from "../project/store";
import { importer, sourcesOf } from "./import-port";
import { reworked, settled } from "./settle-people";

/** The last answer, and the recipe that it answers. */
type Loaded = { spec: LogSpec; view?: LogView; error?: unknown };

const useLoaded = create<{ loaded?: Loaded }>(() => ({}));

useLoaded.subscribe(({ loaded }) => {
  if (loaded?.view && "overview" in loaded.view) shareColours("log", loaded.view.overview.log.taskNames);
});

let latest: { spec: LogSpec; view: Promise<LogView> } | undefined;

useProjectStore.subscribe((now, before) => {
  if (!isAnotherProject(now, before)) return;
  latest = undefined;
  useLoaded.setState({}, true);
});

function sameTable(a: LogSpec, b: LogSpec): boolean {
  return JSON.stringify([a.files, a.format]) === JSON.stringify([b.files, b.format]);
}

/** Hands over a view that has just been made, so that it is not made twice. */
export function adoptView(spec: LogSpec, view: LogView): void {
  latest = { spec, view: Promise.resolve(view) };
  useLoaded.setState({ loaded: { spec, view } });
}

async function viewOf(spec: LogSpec, isQuick: boolean): Promise<LogView> {
  const open = whileOpen();
  const sources = await sourcesOf(spec);
  open.throwIfAborted();
  const { synthetic } = currentProject();
  const ask = (signal?: AbortSignal, onProgress?: OnProgress) =>
    importer.run<LogView | undefined>(
      (api) => api.view(sources, spec, synthetic, onProgress && progressPort(onProgress)),
      signal,
    );
  const view = await (isQuick ? ask() : withProgress("Reading the observations", ask));
  open.throwIfAborted();
  if (view) return view;
  // The files tell something new about who is in them, which the project must take in before anything is made of them.
  amendProject(await reworked(settled));
  return loadView(currentProject().logs[0]);
}

export function loadView(spec: LogSpec): Promise<LogView> {
  if (latest?.spec === spec) return latest.view;
  const view = viewOf(spec, latest !== undefined && sameTable(latest.spec, spec));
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

/** The cleaned, filtered log, and the spec that gave it. Refuses, with the way out, when there is none to be had. */
export async function loadLogWithSpec(): Promise<{ log: Log; spec: LogSpec }> {
  const [spec] = currentProject().logs;
  if (!spec) throw new Refusal("This project has no observations. Drop a file of them on the page.");
  const view = await loadView(spec);
  if (currentProject().logs[0] !== spec) return loadLogWithSpec();
  if ("problem" in view) throw new Refusal(view.problem);
  if (view.overview.log.tasks.length === 0)
    throw new Refusal("No observations are left. Take off a filter or a change on the Data tab.");
  return { log: view.overview.log, spec };
}

export const loadLog = async (): Promise<Log> => (await loadLogWithSpec()).log;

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
