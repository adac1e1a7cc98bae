import { ensureString } from "ensure-string";
import { Refusal } from "../../refusal";
import { checkSize } from "../limits";
import type { Encoding } from "../spec";
import type { Source } from "./table";

/** A file's contents: a Uint8Array, or anything that can fetch a stretch of them when asked. */
export type Bytes = { readonly length: number; subarray(from: number, to: number): Uint8Array };

/** The first piece is large, because the kind of file and its separator are judged from it. */
const FIRST_PIECE = 1 << 18;
const PIECE = 1 << 16;

/** Node 20 leaves Windows-1252's bytes 80 to 9F as control characters: github.com/nodejs/node/issues/60888 */
const WINDOWS_SIGNS = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

export function startsWith(bytes: Bytes, magic: number[]): boolean {
  return bytes.subarray(0, magic.length).join() === magic.join();
}

/** A file's whole text, unpacked. Unless an encoding is chosen, it is UTF-8, UTF-16 or Windows-1252. */
export async function readText(
  bytes: Bytes,
  source: Source,
  encoding: Encoding | undefined,
): Promise<string> {
  const whole = startsWith(bytes, [0x1f, 0x8b])
    ? await unpacked(bytes, source.name)
    : bytes.subarray(0, bytes.length);
  const text = ensureString(whole, { encoding });
  source.format.encoding = encoding;
  // Unicode needs more than one byte for an accent.
  source.isEncodingGuessed = !encoding && text.length === whole.length && /[\x80-\uffff]/.test(text);
  source.hasUnreadableCharacters = text.includes("\ufffd");
  return text;
}

/** Text a piece at a time, with every line end made "\n". */
export function* textPieces(text: string, onProgress: (share: number) => void): Generator<string> {
  for (let from = 0, to = FIRST_PIECE; from < text.length; from = to, to += PIECE) {
    onProgress(from / text.length);
    if (text.startsWith("\r\n", to - 1)) to++;
    // A copy, because a cell that is kept would keep all the text that it is a slice of.
    yield ` ${text.slice(from, to)}`
      .slice(1)
      .replace(/\r\n?/g, "\n")
      .replace(/[\x80-\x9f]/g, (control) => WINDOWS_SIGNS[control.charCodeAt(0) - 0x80]);
  }
}

export function* slices(bytes: Bytes): Generator<Uint8Array> {
  for (let from = 0; from < bytes.length; from += PIECE) yield bytes.subarray(from, from + PIECE);
}

/** The platform's unpacker, unlike fflate's, checks the archive's length and checksum. */
async function unpacked(bytes: Bytes, fileName: string): Promise<Uint8Array> {
  // A slice at a time, because a browser unpacks all that it is given before the size can be checked.
  const packed = slices(bytes);
  const reader = new ReadableStream<BufferSource>({
    pull(controller) {
      const { done, value } = packed.next();
      if (done) controller.close();
      else controller.enqueue(new Uint8Array(value));
    },
  })
    .pipeThrough(new DecompressionStream("gzip"))
    .getReader();
  const parts: Uint8Array[] = [];
  let size = 0;
  for (;;) {
    const { done, value } = await reader.read().catch(() => {
      throw new Refusal(`${fileName} is an archive that is cut short or damaged. Copy or download it again.`);
    });
    if (done) break;
    size += value.length;
    checkSize(fileName, size);
    parts.push(value);
  }
  const whole = new Uint8Array(size);
  for (const part of parts.reverse()) {
    size -= part.length;
    whole.set(part, size);
  }
  return whole;
}
