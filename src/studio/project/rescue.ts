// A page that is closing cannot wait for IndexedDB, so its last edit is left in localStorage, which is synchronous.

const keyOf = (id: string) => `understudy.rescue ${id}`;

export function leaveRescue(id: string, text: string): void {
  localStorage.setItem(keyOf(id), `${Date.now()} ${text}`);
}

/** The text left for a project, if it is later than the last save. */
export function rescueFor(id: string, savedAt: number): string | undefined {
  const left = localStorage.getItem(keyOf(id)) ?? "";
  return Number.parseInt(left, 10) >= savedAt ? left.slice(left.indexOf(" ") + 1) : undefined;
}

export function dropRescue(id: string): void {
  localStorage.removeItem(keyOf(id));
}
