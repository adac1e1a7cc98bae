// A zip file whose entries are compressed apart, so that several workers can share the work.
import { strToU8, Zip, ZipDeflate, type ZipInputFile } from "fflate";

/** A zip keeps local times. One that is fixed, and has no zone, gives the same bytes everywhere. */
const MODIFIED = "2024-01-01T12:00:00";

export type Deflated = Pick<ZipInputFile, "filename" | "size" | "crc" | "compression"> & {
  chunks: Uint8Array<ArrayBuffer>[];
};

export function deflated(filename: string, text: Iterable<string>): Deflated {
  const [file, chunks] = [new ZipDeflate(filename, { level: 4 }), [] as Deflated["chunks"]];
  file.ondata = (_, chunk) => void chunks.push(chunk);
  for (const piece of text) file.push(strToU8(piece));
  file.push(new Uint8Array(), true);
  return { filename, size: file.size, crc: file.crc, compression: file.compression, chunks };
}

export function* zipped(files: Iterable<Deflated>): Generator<Uint8Array<ArrayBuffer>> {
  const ready: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  for (const { chunks, ...entry } of files) {
    const file: ZipInputFile = { ...entry, mtime: MODIFIED };
    zip.add(file);
    for (const [index, chunk] of chunks.entries()) file.ondata?.(null, chunk, index === chunks.length - 1);
    yield* ready.splice(0);
  }
  zip.end();
  yield* ready;
}
