import { setTimeout as after } from "node:timers/promises";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test, vi } from "vitest";
import { emptyProject } from "../../engine/project/document/project";
import { Refusal } from "../../engine/refusal";
import { fakeWorkers, never } from "../../testing/workers";
import { closeProject, commit, startProject } from "../state/project/store";
import { Failure } from "./failure";
import { runJob, useRunningJobs } from "./job";
import { KeptJob } from "./kept-job";

const workers = fakeWorkers(
  {
    never,
    wait: (ms) => after(ms, ms),
    halfway(onProgress) {
      onProgress(0.5, "Reading round.csv");
      return never();
    },
    refuse() {
      throw new Refusal("Nobody is in the cast.");
    },
  },
  3,
);

const running = () => Object.values(useRunningJobs.getState());
const ended = () => workers.map(({ isEnded }) => isEnded);
const CANCELLED = { name: "AbortError" };

test("a job shows its worker's progress, and Cancel ends the worker at once", async () => {
  const job = runJob("Reading", ({ run, onProgress }) => run((api) => api.halfway(onProgress)));
  expect(running()).toMatchObject([{ message: "Reading" }]);
  await vi.waitFor(() => expect(running()).toMatchObject([{ message: "Reading round.csv", share: 0.5 }]));
  running()[0].onCancel();
  expect([ended(), running()]).toEqual([[true], []]);
  await expect(job).rejects.toMatchObject(CANCELLED);
});

test("a job ends with its project, but not with an edit, and its late result never comes back", async () => {
  startProject(emptyProject("Ward"));
  const stuck = runJob("Building", ({ run }) => run((api) => api.never()));
  const late = runJob("Writing", () => after(5, "report"));
  const opening = runJob("Opening", () => after(5, "home"), { outlivesProject: true });
  commit("Rename", (project) => void Object.assign(project, { name: "Ward 2" }));
  expect(ended()).toEqual([false]);
  closeProject();
  expect(ended()).toEqual([true]);
  expect(running()).toMatchObject([{ message: "Opening" }]);
  expect(await Promise.allSettled([stuck, late, opening])).toMatchObject([
    { reason: CANCELLED },
    { reason: CANCELLED },
    { value: "home" },
  ]);
});

test("work that is spread over the cores comes back in the order of its parts", async () => {
  const parts = [40, 1, 20, 2, 3];
  const results = await runJob("Running", ({ spread }) =>
    spread(
      async () => parts,
      (ms) => (api) => api.wait(ms),
    ),
  );
  expect(results).toEqual(parts);
  expect(ended()).toEqual([true, true, true]);
});

test("one part's failure ends the whole pool", async () => {
  const job = runJob("Running", ({ spread }) =>
    spread(
      async () => ["never", "refuse", "never"],
      (method) => (api) => api[method](),
    ),
  );
  await expect(job).rejects.toThrow("Nobody is in the cast.");
  expect([ended(), running()]).toEqual([[true, true, true], []]);
});

test("a kept job's failure is shown in the engine's words, beside its last result", async () => {
  const job = new KeptJob("Running");
  await job.start(async () => "findings");
  await job.start(({ run }) => run((api) => api.refuse()));
  const { error, result } = job.store.getState();
  expect(result).toBe("findings");
  expect(renderToStaticMarkup(createElement(Failure, { error }))).toMatch(
    /role="alert".*>Nobody is in the cast/,
  );
});

test("only a failure that may pass offers to try again", () => {
  const shown = (error) => renderToStaticMarkup(createElement(Failure, { error, retry() {} }));
  expect(shown(new Error("Out of memory."))).toMatch(/Something went wrong: Out of memory.*Try again/);
  expect(shown(new Refusal("Nobody is in the cast."))).not.toContain("Try again");
});

test("a kept job that is started again drops its first run, and Cancel is no failure", async () => {
  const job = new KeptJob("Running");
  const first = job.start(() => after(5, "stale"));
  const second = job.start(({ run }) => run((api) => api.never()));
  await first;
  job.store.getState().running.onCancel();
  await second;
  expect([job.store.getState(), ended()]).toEqual([{}, [true]]);
});

test("a kept job and its result go with the project", async () => {
  startProject(emptyProject("Ward"));
  const job = new KeptJob("Running");
  await job.start(async () => "findings");
  const again = job.start(({ run }) => run((api) => api.never()));
  startProject(emptyProject("Home"));
  await again;
  expect([job.store.getState(), ended()]).toEqual([{}, [true]]);
});
