// The original bytes of imported files, kept once each under the hash that the project refers to.
const files = new Map<string, Blob>();

export async function putSourceFile(hash: string, bytes: Blob): Promise<void> {
  files.set(hash, bytes);
}

/** Undefined when the project was opened without its source files. */
export async function getSourceFile(hash: string): Promise<Blob | undefined> {
  return files.get(hash);
}
