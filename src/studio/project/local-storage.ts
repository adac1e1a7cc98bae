// What a project keeps in localStorage, beside its record in the database.

export function localKeyOf(id: string, what: string): string {
  return `understudy.project ${id} ${what}`;
}

export function dropLocalKeys(id: string): void {
  for (const key of Object.keys(localStorage))
    if (key.startsWith(localKeyOf(id, ""))) localStorage.removeItem(key);
}

/** A page that is closing cannot wait for IndexedDB, so its last edit is left here, which is synchronous. */
export function leaveRescue(id: string, text: string): void {
  localStorage.setItem(localKeyOf(id, "rescue"), `${Date.now()} ${text}`);
}

/** The text left for a project, if it is later than the last save. */
export function rescueFor(id: string, savedAt: number): string | undefined {
  const left = localStorage.getItem(localKeyOf(id, "rescue")) ?? "";
  return Number.parseInt(left, 10) >= savedAt ? left.slice(left.indexOf(" ") + 1) : undefined;
}

export function dropRescue(id: string): void {
  localStorage.removeItem(localKeyOf(id, "rescue"));
}
