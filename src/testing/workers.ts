// Stands in for the browser's workers. Messages pass through comlink as they do there, to methods that a test gives.
import { expose } from "comlink";
import { afterEach, beforeEach, vi } from "vitest";

export type FakeWorker = MessagePort & { isEnded: boolean; crash(): void };

/** Returns the list of the workers that the running test has started. */
export function fakeWorkers(methods: object, cores = 2): FakeWorker[] {
  const started: FakeWorker[] = [];
  function start(): FakeWorker {
    const { port1, port2 } = new MessageChannel();
    expose(methods, port2);
    const worker = Object.assign(port1, {
      isEnded: false,
      crash: () => void port1.dispatchEvent(new Event("error")),
      terminate() {
        worker.isEnded = true;
        port1.close();
      },
    });
    started.push(worker);
    return worker;
  }
  beforeEach(() => {
    vi.stubGlobal("Worker", start);
    vi.stubGlobal("navigator", { hardwareConcurrency: cores });
  });
  afterEach(() => {
    for (const worker of started.splice(0)) worker.close();
    vi.unstubAllGlobals();
  });
  return started;
}

/** Work that goes on until it is cancelled. */
export const never = (): Promise<never> => new Promise(() => {});
