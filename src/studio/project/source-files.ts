// The original bytes of imported files, kept once each under the hash that the project refers to.
import { create } from "zustand";
import { database } from "./database";

/** Files wait here until a project that uses them is saved, and stay here if there is no room for them. */
export const useUnsavedFiles = create<ReadonlyMap<string, Blob>>(() => new Map());

export async function putSourceFile(hash: string, bytes: Blob): Promise<void> {
  useUnsavedFiles.setState((files) => new Map(files).set(hash, bytes), true);
}

/** Undefined when the project was opened without its source files. */
export async function getSourceFile(hash: string): Promise<Blob | undefined> {
  return useUnsavedFiles.getState().get(hash) ?? (await database()).get("files", hash);
}

export async function saveSourceFiles(hashes: readonly string[]): Promise<void> {
  for (const [hash, bytes] of useUnsavedFiles.getState()) {
    if (!hashes.includes(hash)) continue;
    const db = await database();
    if (!(await db.getKey("files", hash))) await db.put("files", bytes, hash);
    useUnsavedFiles.setState((files) => new Map([...files].filter(([other]) => other !== hash)), true);
  }
}
