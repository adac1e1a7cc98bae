import { expect, test } from "vitest";
import { fakeWorkers, never } from "../../testing/workers";
import { EngineWorker } from "./engine-worker";

const workers = fakeWorkers({ echo: (word) => word, never });

const CANCELLED = { name: "AbortError" };

test("requests take turns in one worker, each with all its messages", async () => {
  const [worker, heard] = [new EngineWorker(), []];
  const twice = (word) =>
    worker.run(async (api) => {
      heard.push(await api.echo(word));
      heard.push(await api.echo(word));
    });
  await Promise.all([twice("scan"), twice("give")]);
  expect(heard).toEqual(["scan", "scan", "give", "give"]);
  expect(workers).toHaveLength(1);
});

test("cancelling the request under way ends its worker at once, and the next is answered by a new one", async () => {
  const [worker, controller] = [new EngineWorker(), new AbortController()];
  const stuck = worker.run((api) => api.never(), controller.signal);
  const waiting = worker.run((api) => api.echo("give"));
  controller.abort();
  expect(workers.map(({ isEnded }) => isEnded)).toEqual([true, false]);
  await expect(stuck).rejects.toMatchObject(CANCELLED);
  expect(await waiting).toBe("give");
});

test("cancelling a request that waits spares the worker", async () => {
  const [worker, controller] = [new EngineWorker(), new AbortController()];
  const first = worker.run((api) => api.echo("scan"));
  const waiting = worker.run((api) => api.never(), controller.signal);
  controller.abort();
  await expect(waiting).rejects.toMatchObject(CANCELLED);
  expect([await first, await worker.run((api) => api.echo("give"))]).toEqual(["scan", "give"]);
  expect(workers.map(({ isEnded }) => isEnded)).toEqual([false]);
});

test("requests that are cancelled together start no further worker", async () => {
  const [worker, controller] = [new EngineWorker(), new AbortController()];
  const all = [1, 2].map(() => worker.run((api) => api.never(), controller.signal));
  controller.abort();
  expect(await Promise.allSettled(all)).toMatchObject([{ reason: CANCELLED }, { reason: CANCELLED }]);
  expect(workers).toHaveLength(1);
});

test("a crash fails the request under way, and no other", async () => {
  const worker = new EngineWorker();
  const [stuck, waiting] = [worker.run((api) => api.never()), worker.run((api) => api.echo("give"))];
  workers[0].crash();
  await expect(stuck).rejects.toThrow("stopped unexpectedly");
  expect(await waiting).toBe("give");
});
