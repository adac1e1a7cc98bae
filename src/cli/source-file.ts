import { createHash } from "node:crypto";
import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { basename } from "node:path";
import type { SourceFile } from "../engine/log/table/read-table";
import { slices } from "../engine/log/table/text-pieces";
import { Refusal } from "../engine/refusal";

/** A file whose bytes are fetched as they are asked for, so that they are freed once they have been decoded. */
export function sourceFileAt(path: string): SourceFile {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) throw new Refusal(`There is no file ${path}.`);
  if (found.isDirectory()) throw new Refusal(`${path} is a folder. Name the files in it.`);
  const name = basename(path);
  // A pipe has no size and can be read only once.
  if (!found.isFile()) return { name, bytes: readFileSync(path) };

  function subarray(from: number, to: number): Uint8Array {
    const piece = new Uint8Array(to - from);
    const file = openSync(path, "r");
    try {
      return piece.subarray(0, readSync(file, piece, 0, piece.length, from));
    } finally {
      closeSync(file);
    }
  }
  return { name, bytes: { length: found.size, subarray } };
}

/** The same as `fileHash`, which would need the whole file in memory. */
export function hashOf({ bytes }: SourceFile): string {
  const hash = createHash("sha256");
  for (const piece of slices(bytes)) hash.update(piece);
  return hash.digest("hex");
}
