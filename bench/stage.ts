// The built studio in Chromium at 1280 by 720, drawing in software: npx tsx bench/stage.ts
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { chromium, type Page } from "@playwright/test";
import { findBrowser } from "../scripts/find-browser.mjs";
import { DAY_MS } from "../src/engine/model/routine/calendar";
import type { Project } from "../src/engine/project/project";
import { writeProjectFile } from "../src/engine/project/project-file";
import { sum } from "../src/engine/stats/summary";
import { homeAloneProject } from "../src/examples/home-alone";
import { medicationRoundLog } from "../src/examples/medication-round";
import { wardShiftProject } from "../src/examples/ward-shift";

const TARGET = { calls: 200, commitsAFrame: 0.1, framesASecond: 25, seekMs: 1000 / 60 };
const [SETTLING_MS, COUNTING_MS, SEEKS] = [5000, 10_000, 40];

type Counts = { frames: number; mostCalls: number; commits: number; seconds: number; processorMs: number };

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

function report(line: string, isMet: boolean): void {
  console.log(isMet ? line : `${line}: MISSED`);
  if (!isMet) process.exitCode = 1;
}

execSync("npm run build:app", { cwd: here(".."), stdio: "ignore" });
const server = spawn(process.execPath, [here("../dist/cli/understudy.js"), "serve", "--port", "0"]);
const [url] = String(await once(server.stdout, "data")).match(/http\S+/) ?? [""];
const browser = await chromium.launch({ executablePath: findBrowser(), args: ["--disable-gpu"] });

async function staged(project: Project): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
  await page.addInitScript({ path: here("stage-probe.js") });
  await page.goto(url);
  const buffer = Buffer.from(writeProjectFile(project));
  await page.locator("input[type=file]").setInputFiles({ name: "bench.json", mimeType: "", buffer });
  await page.getByRole("tab", { name: "Simulate" }).click();
  await page.locator(".graph-active").waitFor({ timeout: 120_000 });
  return page;
}

/** Of all the browser's processes, so that a busy machine can be told from a slow stage. */
async function processorMs(): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  return 1000 * sum(processInfo.map(({ cpuTime }) => cpuTime));
}

async function counted(page: Page): Promise<Counts> {
  await page.waitForTimeout(SETTLING_MS);
  const before = await processorMs();
  const counts = await page.evaluate<Counts>(`countFor(${COUNTING_MS})`);
  return { ...counts, processorMs: (await processorMs()) - before };
}

async function playWard(): Promise<void> {
  const page = await staged(wardShiftProject(medicationRoundLog(), { nurses: 6, patients: 16 }));
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  await page.getByLabel("Speed").selectOption("1");
  await press("Play");
  for (const camera of ["Follow", "Orbit", "Plan"]) {
    await page.getByRole("radio", { name: camera }).click();
    const { frames, mostCalls, commits, seconds, processorMs } = await counted(page);
    const pixels = await page
      .locator(".stage canvas")
      .evaluate((canvas: HTMLCanvasElement) => canvas.width / canvas.clientWidth);
    console.log(`6 nurses and 16 patients in real time, ${camera} camera:`);
    report(`  ${mostCalls} draw calls at most (target ${TARGET.calls})`, mostCalls <= TARGET.calls);
    report(
      `  ${commits} React commits in ${frames} frames (target: under ${TARGET.commitsAFrame} a frame)`,
      commits < TARGET.commitsAFrame * frames,
    );
    report(
      `  ${(frames / seconds).toFixed(1)} frames a second, at ${pixels.toFixed(2)} of full resolution (target ${TARGET.framesASecond})`,
      frames / seconds >= TARGET.framesASecond,
    );
    console.log(
      `  ${(processorMs / frames).toFixed(0)} ms of processor time a frame, with ${(processorMs / seconds / 1000).toFixed(1)} cores in use`,
    );
  }
  await press("Pause");
  const { frames, commits } = await counted(page);
  report(`Paused: ${frames} frames and ${commits} React commits (target 0)`, frames + commits === 0);
  await page.close();
}

/** The processor time of the page's thread for one seek to another day: scripts, styles, layout and the frame. */
async function seekMs(days: number): Promise<number> {
  const project = homeAloneProject();
  const scenarios = [{ ...project.scenarios[0], length: { ms: days * DAY_MS } }];
  const page = await staged({ ...project, scenarios });
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  async function spentAfterSeeking(): Promise<number> {
    await page.evaluate(`seekAlong(document.querySelector(".timeline-whole input"), ${SEEKS})`);
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  }
  // The first pass lays out each behaviour's graph.
  const [first, second] = [await spentAfterSeeking(), await spentAfterSeeking()];
  await page.close();
  return (second - first) / SEEKS;
}

try {
  await playWard();
  const [week, year] = [await seekMs(7), await seekMs(365)];
  report(
    `A seek in a year at home: ${year.toFixed(1)} ms, ${(year / week).toFixed(2)} times one in a week (target ${TARGET.seekMs.toFixed(1)} ms)`,
    year < TARGET.seekMs,
  );
} finally {
  await browser.close();
  server.kill();
}
