import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

/** What a project knows a source file by: the SHA-256 of its bytes, in hex. A page served over plain http has no Web Crypto. */
export function fileHash(bytes: ArrayBuffer): string {
  return bytesToHex(sha256(new Uint8Array(bytes)));
}
