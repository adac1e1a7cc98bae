/** The column that says which of several files a row came from. */
export const FILE_COLUMN = "source file";

export function withoutExtension(fileName: string): string {
  return fileName.replace(/(?<=.)\.\w{1,4}(\.gz)?$/i, "");
}
