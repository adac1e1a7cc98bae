import { expect, test, vi } from "vitest";
import { imported, workbook } from "../../../testing/files";

// A sheet that really overflows the reader takes a minute and gigabytes.
vi.mock("read-excel-file/universal", () => ({
  default: () => Promise.reject(new RangeError("Maximum call stack size exceeded")),
}));

test("a sheet that overflows the reader is called too long, and not damaged", async () => {
  await expect(imported(workbook({ Day: [["task"], ["wash"]] }))).rejects.toThrow(/too long.*Save it as CSV/);
});
