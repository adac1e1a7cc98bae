import { gzipSync } from "fflate";
import { expect, test } from "vitest";
import { imported, lineNumbers } from "../../../testing/files";

const TASK = "Café “€5” – patient’s";
const windows = (text) =>
  Buffer.from(text.replace(TASK, "Caf\xe9 \x93\x805\x94 \x96 patient\x92s"), "latin1");
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const ENCODERS = Object.entries({
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16": utf16,
  "big-endian UTF-16": (text) => utf16(text).swap16(),
  "Windows-1252": windows,
  "gzipped Windows-1252": (text) => gzipSync(windows(text)),
});

test.each(ENCODERS)("%s is read, though the first accent comes 400 kB in", async (name, encode) => {
  const { log, findings } = await imported(
    encode(`case,task\r\n${"1,Wash\r\n".repeat(50_000)}2,${TASK}\r\n`),
  );
  expect([log.taskNames, log.tasks.length]).toEqual([["Wash", TASK], 50_001]);
  expect(findings.filter(({ kind }) => kind === "encoding").map(({ message }) => message)).toEqual(
    name.includes("1252") ? [expect.stringContaining(`windows-1252, which gives “${TASK}”`)] : [],
  );
});

test.each([undefined, "windows-1252"])(
  "every sign of Windows-1252 is read with the encoding %s",
  async (encoding) => {
    const signs = Uint8Array.from({ length: 32 }, (_, sign) => 0x80 + sign);
    const { log } = await imported(Buffer.concat([Buffer.from("case,task\n1,a"), signs]), {
      format: { encoding },
    });
    // Node's decoder has them right when it streams.
    expect(log.taskNames).toEqual([`a${new TextDecoder("windows-1252").decode(signs, { stream: true })}`]);
  },
);

test.each([
  ["windows-1252", "Caf\xc3\xa9", "CafÃ©"],
  ["windows-1251", "\xd1\xee\xed", "Сон"],
  ["shift_jis", "\x90\x48\x8e\x96", "食事"],
])("a choice of %s wins", async (encoding, bytes, task) => {
  const { log, findings } = await imported(Buffer.from(`case,task\n1,${bytes}`, "latin1"), {
    format: { encoding },
  });
  expect([log.taskNames, findings]).toEqual([[task], []]);
});

test("a choice that does not fit the file is pointed out", async () => {
  const { findings } = await imported(windows(`case,task\n1,${TASK}`), { format: { encoding: "utf-8" } });
  expect(findings[0].message).toMatch("Some characters in ward.csv are not utf-8");
});

test("a stray control character does not make a table a picture", async () => {
  expect((await imported("case,task\n1,wash\n1,gi\x02ve")).log.tasks).toHaveLength(2);
});

test.each([0, 1, 2, 3, 4, 5, 6])(
  "rows keep their line numbers where pieces meet, %i characters along",
  async (shift) => {
    const rows = '1,"a\r\nb"\r\n1,"c" d\r\n'.repeat(20_000);
    const read = await imported(`case,task\r\n1,w${"w".repeat(shift)}\r\n${rows}2,last`);
    expect(read.log.taskNames).toHaveLength(4);
    expect(lineNumbers(read, [1, 2, 40_001])).toEqual([3, 5, 60_003]);
  },
);
