import { expect, onTestFinished, test, vi } from "vitest";

test("a sheet that overflows the reader is called too long, and not damaged", async () => {
  // A sheet that really overflows it takes a minute and gigabytes.
  vi.doMock("read-excel-file/universal", () => ({
    default: () => Promise.reject(new RangeError("Maximum call stack size exceeded")),
  }));
  vi.resetModules();
  onTestFinished(() => {
    vi.doUnmock("read-excel-file/universal");
    vi.resetModules();
  });
  const { imported, workbook } = await import("../../../testing/files");
  await expect(imported(workbook({ Day: [["task"], ["wash"]] }))).rejects.toThrow(/too long.*Save it as CSV/);
});
