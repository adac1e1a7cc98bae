// Small archives that unpack to gigabytes, made without ever holding what they unpack to.
import { constants, deflateRawSync } from "node:zlib";
import { zipSync } from "fflate";

const block = (contents) => deflateRawSync(contents, { finishFlush: constants.Z_FULL_FLUSH });

/** A deflate stream of `start`, and then of `repeated` for 4 GB. */
function deflated(start, repeated) {
  const megabyte = block(repeated.repeat(Math.ceil(1e6 / repeated.length)));
  return Buffer.concat([block(start), ...Array(4000).fill(megabyte), deflateRawSync("")]);
}

/** It has no checksum, which no reader should get far enough to miss. */
export const endlessGzip = (start, repeated) =>
  Buffer.concat([Uint8Array.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 3), deflated(start, repeated)]);

/** A zip of `parts` in which the one at `path` runs on with spaces for 4 GB, whatever size its index `states`. */
export function endlessZip(parts, path, states) {
  const { [path]: start, ...others } = parts;
  // It is stored as it is, and then relabelled as deflated, in its own header and in the index.
  const zip = Buffer.from(zipSync({ [path]: deflated(start, " "), ...others }, { level: 0 }));
  for (const method of [8, zip.readUInt32LE(zip.length - 6) + 10]) {
    zip.writeUInt16LE(8, method);
    zip.writeUInt32LE(states, method + 14);
  }
  return zip;
}
