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

/** The detector's names and the decoder's. Mac Roman and Big5 must be chosen: it sees them in Western text. */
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
  ["cp932", "shift_jis"],
  ["cp949", "euc-kr"],
  ["gb18030", "gb18030"],
]);

export function startsWith(bytes: Bytes, magic: number[]): boolean {
  return bytes.subarray(0, magic.length).join() === magic.join();
}

/** A file's text a piece at a time, unpacked and decoded, with every line end made "\n". */
export async function* textPieces(
  bytes: Bytes,
  source: Source,
  chosenEncoding: Encoding | undefined,
  onProgress: (share: number) => void,
): AsyncGenerator<string> {
  const stored = slices(bytes, onProgress);
  let decoder: TextDecoder | undefined;
  let heldReturn = "";
  for await (const piece of startsWith(bytes, [0x1f, 0x8b]) ? unpacked(stored, source.name) : stored) {
    if (!decoder) {
      source.format.encoding = chosenEncoding ?? nameEncoding(piece, source.name);
      source.isEncodingGuessed = !chosenEncoding && !source.format.encoding.startsWith("utf-");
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

/** The platform's unpacker, unlike fflate's, checks the archive's length and checksum. */
async function* unpacked(packed: Iterator<Uint8Array>, fileName: string): AsyncGenerator<Uint8Array> {
  const reader = new ReadableStream<BufferSource>({
    pull(controller) {
      const { done, value } = packed.next();
      if (done) controller.close();
      else controller.enqueue(new Uint8Array(value));
    },
  })
    .pipeThrough(new DecompressionStream("gzip"))
    .getReader();
  let size = 0;
  let held: BlobPart[] = [];
  for (let isOver = false; !isOver; ) {
    const { done, value } = await reader.read().catch(() => {
      throw new Refusal(`${fileName} is an archive that is cut short or damaged. Copy or download it again.`);
    });
    isOver = done;
    size += value?.length ?? 0;
    checkSize(fileName, size);
    if (value) held.push(value);
    if (held.length === 0 || (size < FIRST_PIECE && !done)) continue;
    yield held.length === 1 && value ? value : new Uint8Array(await new Blob(held).arrayBuffer());
    held = [];
  }
}
