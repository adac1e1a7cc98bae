import { MINUTE_MS } from "../../engine/calendar";

/** Saves to the user's downloads folder. Nothing leaves the machine. */
export function download(fileName: string, content: Blob | string, type = "text/plain"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = fileName;
  link.click();
  // The browser reads the blob after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), MINUTE_MS);
}

/** The byte order mark tells Excel that the text is UTF-8. */
export const forExcel = (csv: string): string => `\ufeff${csv}`;

export async function dataUrlOf(blob: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  if (reader.error) throw reader.error;
  return String(reader.result);
}
