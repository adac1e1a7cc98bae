// What is kept in localStorage for each project, beside the database.
import { localKeys, readLocal, writeLocal } from "../../controls/local-storage";

export function localKeyOf(id: string, what: string): string {
  return `understudy.project ${id} ${what}`;
}

export function dropLocalKeys(id: string): void {
  for (const key of localKeys()) if (key.startsWith(localKeyOf(id, ""))) writeLocal(key);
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
