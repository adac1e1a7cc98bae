import { Gunzip } from "fflate";
import { chardet } from "jschardet";
import { Refusal } from "../../refusal";
import { checkSize } from "../limits";
import type { Encoding } from "../spec";
import type { Source } from "./table";

/** A file's contents: a Uint8Array, or anything that can fetch a stretch of them when asked. */
export type Bytes = { readonly length: number; subarray(from: number, to: number): Uint8Array };

/** The first piece is large, because the encoding, the separator and the header are all judged from it. */
const FIRST_PIECE = 1 << 18;
const PIECE = 1 << 16;
const PACKED_PIECE = 1 << 14;

/** The detector's names for the encodings on offer, and the decoder's. */
const DECODER_NAMES = new Map<string, Encoding>([
  // The detector sees only the start of a file, so plain text there may be UTF-8 further on.
  ["ascii", "utf-8"],
  ["utf-8", "utf-8"],
  ["utf-8-sig", "utf-8"],
  ["utf-16", "utf-16le"],
  ["utf-16-le", "utf-16le"],
  ["utf-16-be", "utf-16be"],
  ["cp1252", "windows-1252"],
  ["cp1250", "windows-1250"],
  ["cp1251", "windows-1251"],
  ["cp1253", "windows-1253"],
  ["cp1254", "windows-1254"],
  ["cp1255", "windows-1255"],
  ["cp1256", "windows-1256"],
  ["mac-roman", "macintosh"],
  ["cp932", "shift_jis"],
  ["cp949", "euc-kr"],
  ["gb18030", "gb18030"],
  ["big5hkscs", "big5"],
]);

export function startsWith(bytes: Bytes, magic: number[]): boolean {
  return bytes.subarray(0, magic.length).join() === magic.join();
}

/** A file's text a piece at a time, unpacked and decoded, with every line end made "\n". */
export function* textPieces(
  bytes: Bytes,
  source: Source,
  chosenEncoding: Encoding | undefined,
  onProgress: (share: number) => void,
): Generator<string> {
  const gzipped = startsWith(bytes, [0x1f, 0x8b]);
  let decoder: TextDecoder | undefined;
  let heldReturn = "";
  for (const piece of gzipped ? unpacked(bytes, source.name, onProgress) : slices(bytes, onProgress)) {
    if (!decoder) {
      source.format.encoding = chosenEncoding ?? nameEncoding(piece, source.name);
      decoder = new TextDecoder(source.format.encoding);
    }
    const text = heldReturn + decoder.decode(piece, { stream: true });
    if (text.includes("\ufffd")) source.hasUnreadableCharacters = true;
    heldReturn = text.endsWith("\r") ? "\r" : "";
    yield text.includes("\r") ? text.slice(0, text.length - heldReturn.length).replace(/\r\n?/g, "\n") : text;
  }
}

function nameEncoding(start: Uint8Array, fileName: string): Encoding {
  const { encoding, mimeType } = chardet.detect(start, {
    compatNames: false,
    includeEncodings: DECODER_NAMES.keys(),
  });
  if (encoding === "utf-16" && start[0] === 0xfe) return "utf-16be";
  const label = DECODER_NAMES.get(encoding ?? "");
  if (label) return label;
  const what = mimeType?.startsWith("image/") ? "a picture" : mimeType === "application/pdf" ? "a PDF" : "";
  throw new Refusal(
    `${fileName} is ${what ? `${what}, ` : ""}not a table of observations. Understudy reads CSV and other text tables, Excel workbooks (.xlsx) and XES.`,
  );
}

export function* slices(bytes: Bytes, onProgress: (share: number) => void = () => {}): Generator<Uint8Array> {
  for (let from = 0, size = FIRST_PIECE; from < bytes.length; from += size, size = PIECE) {
    onProgress(from / bytes.length);
    yield bytes.subarray(from, from + size);
  }
}

function* unpacked(
  bytes: Bytes,
  fileName: string,
  onProgress: (share: number) => void,
): Generator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const gunzip = new Gunzip((piece) => ready.push(piece));
  let size = 0;
  for (let from = 0; from < bytes.length; from += PACKED_PIECE) {
    onProgress(from / bytes.length);
    try {
      gunzip.push(bytes.subarray(from, from + PACKED_PIECE), from + PACKED_PIECE >= bytes.length);
    } catch {
      throw new Refusal(`${fileName} is an archive that is cut short or damaged. Copy or download it again.`);
    }
    for (const piece of ready.splice(0)) {
      size += piece.length;
      checkSize(fileName, size);
      yield* slices(piece);
    }
  }
}
