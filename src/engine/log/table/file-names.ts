/** The column that says which of several files a row came from. */
export const FILE_COLUMN = "source file";

export function withoutExtension(fileName: string): string {
  return fileName.replace(/(?<=.)\.\w{1,4}(\.gz)?$/i, "");
}

/** What each of several files is called in that column. A lone file has no such column. */
export function labelsOf(files: readonly { name: string }[]): (string | undefined)[] {
  const stems = files.map(({ name }) => withoutExtension(name));
  return stems.map((stem, f) =>
    stems.length === 1 ? undefined : stems.indexOf(stem) < f ? `${stem} (${f + 1})` : stem,
  );
}
