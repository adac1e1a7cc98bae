// The browser's history has an entry for each visit to the first screen or to a tab of a project, so Back, Forward and
// a reload return there. The address never changes, which keeps names out of it and needs nothing of the host.
import { closeTopLayer } from "../controls/hooks/use-closed-by-back";
import { report } from "../state/messages/messages";
import { closeProject, useProjectStore } from "../state/project/store";
import { showTab, TABS, useView, type View } from "../state/project/view";
import { whenWritten } from "../state/saving/autosave";

/** With no `id` it is the first screen. `position` counts entries, since the browser does not say how far it moved. */
type Entry = { position: number; id?: string; view?: View };

let entry: Entry = { position: 0 };
let isFollowing = false;

function browsersEntry(): Entry | undefined {
  const state: Entry | null = history.state;
  if (typeof state?.position !== "number") return undefined;
  // Another version of the studio may have written it.
  return state.view && TABS.includes(state.view.tab) ? state : { ...state, view: undefined };
}

function entryOnShow(position: number): Entry {
  const { id } = useProjectStore.getState();
  return id ? { position, id, view: useView.getState() } : { position };
}

function rewriteEntry(position: number): void {
  entry = entryOnShow(position);
  history.replaceState(entry, "");
}

function record(): void {
  const next = entryOnShow(entry.position + 1);
  if (isFollowing || (next.id === entry.id && next.view === entry.view)) return;
  if (next.id === entry.id && next.view?.tab === entry.view?.tab) {
    rewriteEntry(entry.position);
  } else {
    history.pushState(next, "");
    entry = next;
  }
}

async function show({ id, view }: Entry): Promise<void> {
  if (id === useProjectStore.getState().id) {
    if (view) showTab(view.tab);
    return;
  }
  closeProject();
  if (!id) return;
  // Forward straight after Back would otherwise read the project before its last change was stored.
  const [{ isKept, openSavedProject }] = await Promise.all([
    import("../state/opening/saved-projects"),
    whenWritten(),
  ]);
  if (await isKept(id)) await openSavedProject(id, view);
}

/** Opening takes a while, in which the user may move again. An entry that cannot be shown becomes what is. */
async function follow(): Promise<void> {
  if (isFollowing) return;
  isFollowing = true;
  for (let shown: Entry | undefined; shown !== entry; ) {
    shown = entry;
    await show(shown).catch(report);
  }
  isFollowing = false;
  rewriteEntry(entry.position);
}

function onMove(): void {
  const reached = browsersEntry();
  if (!reached) {
    // The user has typed a fragment into the address.
    rewriteEntry(entry.position + 1);
    return;
  }
  if (reached.position === entry.position) return;
  // Leaving a field commits what was typed in it.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  if (closeTopLayer()) {
    history.go(entry.position - reached.position);
    return;
  }
  entry = reached;
  void follow();
}

/** Resolves once the place that a reload returns to is open. A new browser tab starts at the first screen. */
export function followBrowserHistory(): Promise<void> {
  entry = browsersEntry() ?? entry;
  // Opening a project and choosing its tab are two changes, and one entry.
  const recordSoon = () => queueMicrotask(record);
  useProjectStore.subscribe(recordSoon);
  useView.subscribe(recordSoon);
  window.addEventListener("popstate", onMove);
  return follow();
}
