// Which of the user's files each project is kept in. It is a database of its own, so that the projects' never has to
// be upgraded under a tab that has it open.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/** `modifiedAt` is the file's own time when it was last read or written from here. */
export type FileLink = { handle: FileSystemFileHandle; modifiedAt: number };

interface Stores extends DBSchema {
  links: { key: string; value: FileLink };
}

async function withLinks<Result>(use: (db: IDBPDatabase<Stores>) => Promise<Result>): Promise<Result> {
  const db = await openDB<Stores>("understudy-file-links", 1, {
    upgrade: (created) => void created.createObjectStore("links"),
  });
  return use(db).finally(() => db.close());
}

export const readFileLink = (id: string): Promise<FileLink | undefined> =>
  withLinks((db) => db.get("links", id));

/** Without a link, forgets it. The file itself is left alone. */
export async function writeFileLink(id: string, link?: FileLink): Promise<void> {
  await withLinks<unknown>((db) => (link ? db.put("links", link, id) : db.delete("links", id)));
}
