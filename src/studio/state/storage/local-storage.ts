// What is kept in localStorage, beside the database. None of it is needed, so storage that is denied or full is no error.

export function readLocal(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Without a text, removes the key. */
export function writeLocal(key: string, text?: string): void {
  try {
    if (text === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  } catch (error) {
    console.warn(error);
  }
}

export function localKeyOf(id: string, what: string): string {
  return `understudy.project ${id} ${what}`;
}

export function dropLocalKeys(id: string): void {
  for (const key of Object.keys(localStorage)) if (key.startsWith(localKeyOf(id, ""))) writeLocal(key);
}

/** A page that is closing cannot wait for IndexedDB, so its last edit is left here, which is synchronous. */
export function leaveRescue(id: string, text: string): void {
  writeLocal(localKeyOf(id, "rescue"), `${Date.now()} ${text}`);
}

/** The text left for a project, if it is later than the last save. */
export function rescueFor(id: string, savedAt: number): string | undefined {
  const left = readLocal(localKeyOf(id, "rescue")) ?? "";
  return Number.parseInt(left, 10) >= savedAt ? left.slice(left.indexOf(" ") + 1) : undefined;
}

export function dropRescue(id: string): void {
  writeLocal(localKeyOf(id, "rescue"));
}
