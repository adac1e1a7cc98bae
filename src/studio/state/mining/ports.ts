// Three workers, so that a slow report never holds up the detail slider, and cancelling one job spares the others.
import type { Remote } from "comlink";
import type { Log } from "../../../engine/log/log";
import { handedOver } from "../../../workers/hand-over";
import { workerPort } from "../../../workers/job";
import type { MiningApi } from "../../../workers/mining-worker";

export type Question<Answer> = (api: Remote<MiningApi>) => Promise<Answer>;

export type LogPort = <Answer>(log: Log, question: Question<Answer>, signal?: AbortSignal) => Promise<Answer>;

const LARGE_COLUMN_BYTES = 1_000_000;

const tokens = new WeakMap<Log, number>();
let lastToken = 0;

/** A column at a time, so that the page can draw in between. */
async function copyOf(log: Log): Promise<Log> {
  const copy = { ...log, attributes: log.attributes.map((attribute) => ({ ...attribute })) };
  for (const holder of [copy, ...copy.attributes]) {
    for (const [key, column] of Object.entries(holder)) {
      if (!ArrayBuffer.isView(column)) continue;
      if (column.byteLength > LARGE_COLUMN_BYTES) await new Promise((resolve) => setTimeout(resolve));
      Object.assign(holder, { [key]: structuredClone(column) });
    }
  }
  return copy;
}

/** A log is copied to its worker once, and again only if the worker was restarted. */
function logPort(): LogPort {
  const port = workerPort<MiningApi>(
    () => new Worker(new URL("../../../workers/mining-worker.ts", import.meta.url), { type: "module" }),
  );
  let queue: Promise<unknown> = Promise.resolve();
  return (log, question, signal) => {
    const token = tokens.get(log) ?? ++lastToken;
    tokens.set(log, token);
    const answer = queue.then(() =>
      port.run(async (api) => {
        if (!(await api.holds(token))) await api.hold(token, handedOver(await copyOf(log)));
        return question(api);
      }, signal),
    );
    // Questions wait their turn, so that each is answered of the log that it was asked of.
    queue = answer.catch(() => undefined);
    return answer;
  };
}

export const miner = logPort();
export const witness = logPort();
export const examiner = logPort();
