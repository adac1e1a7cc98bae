// A reload returns to the same project, tab and model. A new browser tab starts at the first screen.
import { report } from "../messages/messages";
import { useProjectStore } from "../project/store";
import { TABS, useView, type View } from "../project/view";

const KEY = "understudy.place";

function remember(): void {
  const { id } = useProjectStore.getState();
  if (id) sessionStorage.setItem(KEY, JSON.stringify({ id, view: useView.getState() }));
  else sessionStorage.removeItem(KEY);
}

export async function resume(): Promise<void> {
  let place: { id: string; view: View } | null;
  try {
    place = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    // Storage is denied, which the first screen says.
    return;
  }
  try {
    useProjectStore.subscribe(({ id }, before) => id !== before.id && remember());
    useView.subscribe(remember);
    if (!place) return;
    const { openSavedProject } = await import("./saved-projects");
    await openSavedProject(place.id, TABS.includes(place.view.tab) ? place.view : undefined).finally(
      remember,
    );
  } catch (error) {
    report(error);
  }
}
