import { describe, expect, test } from "vitest";
import { imported, lineNumbers, linesOf, tasksOf } from "../../testing/files";
import { realBytes, withoutRealData } from "../../testing/real-data";
import { DAY_MS } from "../calendar";
import { countRows } from "./cells/rows-by-reason";
import { overlappingSteps } from "./clean/repair-times";
import { cleanTable } from "./clean-table";
import { isoLocal } from "./format-time";
import { wallStartMs } from "./log";
import { variantsOf } from "./overview/variants";
import { xesPieces } from "./write-xes";

const open = (name, options) => imported({ [name]: realBytes(name) }, options);
const finding = ({ findings }, kind) => findings.find((each) => each.kind === kind);

// Diaries have no published number of observations: it depends on where days are cut.
const ANSWERS = {
  "care/king-contacts.csv": { observations: 164, steps: 3944, tasks: 44 },
  "care/king-medication-round.txt": { observations: 111, steps: 516, tasks: 5 },
  "care/catheter.csv": { observations: 20, steps: 697, tasks: 29 },
  "care/sepsis.csv": { observations: 1050, steps: 15_214, tasks: 16, variants: 846 },
  "care/sepsis.xes.gz": { observations: 1050, steps: 15_214, tasks: 16, variants: 846 },
  "care/patients.csv": { observations: 500, steps: 2721, tasks: 7 },
  "care/hospital.xlsx": { rows: 53, steps: 53 },
  "home/OrdonezA_ADLs.txt": { rows: 248, steps: 248, tasks: 9 },
  "home/OrdonezB_ADLs.txt": { rows: 493, steps: 493, tasks: 10 },
  "home/OrdonezB_Sensors.txt": { rows: 2334, steps: 2334, tasks: 12 },
  "home/hh102-weekdays.xes": { observations: 18, steps: 576, tasks: 18 },
  "home/hh102-weekends.xes": { observations: 7, steps: 210, tasks: 18 },
  "home/kasterenActData.txt": { rows: 245, steps: 245, tasks: 7 },
  "home/casas-kyoto.txt": { rows: 6425, steps: 120, tasks: 5 },
  "observer-tools/boris-tabular.csv": { rows: 8, steps: 4 },
  "observer-tools/boris-aggregated.tsv": { steps: 18 },
  "observer-tools/mvad.csv": { observations: 712, steps: 2526, tasks: 6 },
  "event-logs/running-example.csv": { observations: 6, steps: 42, tasks: 8 },
  "event-logs/running-example.xes": { observations: 6, steps: 42, tasks: 8 },
  "event-logs/receipt.csv": { observations: 1434, steps: 8577, tasks: 27 },
  "event-logs/reviewing.csv": { observations: 100, steps: 2278, tasks: 14 },
  "event-logs/a12f0n00.xes.gz": { observations: 1000, steps: 6186, tasks: 12 },
};

describe.skipIf(withoutRealData)("real public files", () => {
  test.each(Object.entries(ANSWERS))("%s loads unaided, and survives export", async (name, answer) => {
    const read = await open(name);
    const { log, table, reading } = read;
    expect({
      observations: log.observationNames.length,
      steps: log.tasks.length,
      tasks: log.taskNames.length,
      variants: variantsOf(log).length,
      rows: table.rowCount,
    }).toMatchObject(answer);
    expect(reading.choices[0].openDates).toBeUndefined();
    expect(new Set([...log.firstRows, ...log.lastRows]).size + countRows(reading.setAside)).toBe(
      table.rowCount,
    );

    expect(linesOf(await imported(cleanTable(log)))).toEqual(linesOf(read));
    // XES repeats every attribute on every event, which is slow for the largest and adds nothing here.
    const xes = await imported([...xesPieces({ ...log, attributes: [] })].join(""));
    expect(tasksOf(xes)).toEqual(tasksOf(read));
    expect(xes.log.startMs).toEqual(log.startMs);
    expect(xes.log.endMs).toEqual(log.endMs);
  });

  test("king-contacts: the true date, month first; whole visits' durations; a warning about vocabulary", async () => {
    const read = await open("care/king-contacts.csv");
    expect(read.mapping.start).toBe("Dev.Date.Time");
    expect(read.reading.choices[0].dateOrder).toBe("mdy");
    expect(read.log.endMs.every(Number.isNaN)).toBe(true);
    expect(read.log.totalMs.every((ms) => ms > 0)).toBe(true);
    const sizes = finding(read, "vocabulary").remedies.map(({ cleaning }) =>
      open("care/king-contacts.csv", { cleaning }),
    );
    expect((await Promise.all(sizes)).map(({ log }) => log.observationNames.length)).toEqual([102, 62]);
  });

  test("king-contacts: the id alone and the false date are both pointed out", async () => {
    const read = await open("care/king-contacts.csv", {
      observation: { columns: ["ActivityID"] },
      start: "Time",
    });
    expect(read.log.observationNames).toHaveLength(102);
    expect(finding(read, "reused-id").remedies[0].mapping.observation.columns).toEqual([
      "type",
      "ActivityID",
    ]);
    expect(finding(read, "placeholder-date").remedies[0].mapping.start).toBe("Dev.Date.Time");
  });

  test("catheter keeps its steps of no length, and sepsis its observation NA", async () => {
    const { log } = await open("care/catheter.csv");
    expect(log.startMs.filter((ms, step) => ms === log.endMs[step])).toHaveLength(169);
    expect((await open("care/sepsis.csv")).log.observationNames).toContain("NA");
  });

  test("hospital: two slips for Triage are offered for merging", async () => {
    const [{ cleaning }] = finding(await open("care/hospital.xlsx"), "near-spelling").remedies;
    expect(cleaning).toEqual([{ do: "rename", tasks: ["Triage", "Trage", "Triaga"], to: "Triage" }]);
  });

  test("Ordóñez: reversed lines, steps across midnight and overlaps", async () => {
    const a = await open("home/OrdonezA_ADLs.txt");
    expect(lineNumbers(a, finding(a, "reversed").rows)).toEqual([72, 81, 83]);
    const { log } = await open("home/OrdonezB_ADLs.txt", { observation: { columns: [] } });
    const day = (ms) => Math.floor(ms / DAY_MS);
    expect(log.startMs.filter((ms, step) => day(ms) !== day(log.endMs[step]))).toHaveLength(21);
    expect(overlappingSteps(log)).toHaveLength(24);
  });

  test("hh102: markers stay until removed, and the wall clock is the file's", async () => {
    const name = "home/hh102-weekends.xes";
    const read = await open(name);
    const times = read.table.column("time:timestamp");
    expect(isoLocal(wallStartMs(read.log, 1)).slice(0, 19)).toBe(
      times.text(read.log.firstRows[1]).slice(0, 19),
    );
    const [{ cleaning }] = finding(read, "markers").remedies;
    expect((await open(name, { cleaning })).log.taskNames).toHaveLength(16);
  });

  test("CASAS gives its 25 sensors when the sensor is chosen as the task", async () => {
    const { log } = await open("home/casas-kyoto.txt", { task: ["Column 3"] });
    expect([log.tasks.length, log.taskNames.length]).toEqual([6425, 25]);
  });
});

describe.skipIf(withoutRealData)("a real log that is cut into two overlapping files", () => {
  test.each([
    ["care/king-contacts.csv", 1],
    ["care/catheter.csv", 1],
    ["home/casas-kyoto.txt", 0],
    ["event-logs/reviewing.csv", 1],
  ])("%s gives the steps of the whole", async (name, headerLines) => {
    const rows = new TextDecoder().decode(realBytes(name)).trimEnd().split("\n");
    const header = rows.splice(0, headerLines);
    const stepsIn = (read) => [
      read.log.observationNames.length,
      linesOf(read)
        .map((line) => line.split(",").slice(1, 4).join())
        .sort(),
    ];
    const whole = stepsIn(await open(name));
    for (const share of [0.2, 0.42, 0.73]) {
      const at = Math.ceil(share * rows.length);
      const [a, b] = [rows.slice(0, at), rows.slice(at - 7)].map((part) => [...header, ...part].join("\n"));
      expect(stepsIn(await imported({ "a.csv": a, "b.csv": b })), `cut at row ${at}`).toEqual(whole);
    }
  });
});
