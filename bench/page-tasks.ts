// What the page's own thread does during a piece of work, from Chromium's trace.
import type { Browser, Page } from "@playwright/test";

/** Long enough for whatever a screen does once it is up. */
export const SETTLING_MS = 3000;

/** In milliseconds: its longest task on both clocks, and the processor time of all its tasks. */
export type PageTasks = { elapsed: number; CPU: number; totalCPU: number };

type TraceEvent = {
  name: string;
  pid: number;
  tid: number;
  dur?: number;
  tdur?: number;
  args: { name?: string };
};

export async function pageTasks(page: Page, browser: Browser, work: () => Promise<void>): Promise<PageTasks> {
  await browser.startTracing(page, { categories: ["toplevel"] });
  await work();
  await page.waitForTimeout(SETTLING_MS);
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const threadOf = ({ pid, tid }: TraceEvent) => `${pid} ${tid}`;
  const pages = new Set(events.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf));
  const tasks = events.filter((event) => event.name.endsWith("RunTask") && pages.has(threadOf(event)));
  if (tasks.length === 0) throw new Error("The browser traced no task of the page.");
  const longest = (clock: "dur" | "tdur") =>
    tasks.reduce((most, task) => Math.max(most, task[clock] ?? 0), 0) / 1000;
  return {
    elapsed: longest("dur"),
    CPU: longest("tdur"),
    totalCPU: tasks.reduce((sum, task) => sum + (task.tdur ?? 0), 0) / 1000,
  };
}
