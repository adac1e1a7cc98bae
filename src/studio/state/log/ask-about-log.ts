import type { Log } from "../../../engine/log/log";
import { handedOver } from "../../../workers/hand-over";
import type { WorkerRequest } from "../../jobs/engine-worker";
import { ask, type WorkerLane } from "../../jobs/lanes";

export type LogLane = Extract<WorkerLane, "mining" | "evidence" | "fit">;

const LARGE_COLUMN_BYTES = 1_000_000;

const tokens = new WeakMap<Log, number>();
let lastToken = 0;

/** A column at a time, so that the page can draw in between. */
async function copyOf(log: Log): Promise<Log> {
  const attributes = log.attributes.map((attribute) => ({ ...attribute }));
  const copy = { ...log, attributes, whose: log.whose && { ...log.whose } };
  for (const holder of [copy, ...attributes, copy.whose ?? {}]) {
    for (const [key, column] of Object.entries(holder)) {
      if (!ArrayBuffer.isView(column)) continue;
      if (column.byteLength > LARGE_COLUMN_BYTES) await new Promise((resolve) => setTimeout(resolve));
      Object.assign(holder, { [key]: structuredClone(column) });
    }
  }
  return copy;
}

/** A log is copied to a lane's worker once, and again only if the worker was restarted. */
export function askAboutLog<Answer>(
  lane: LogLane,
  log: Log,
  request: WorkerRequest<Answer>,
  signal?: AbortSignal,
): Promise<Answer> {
  const token = tokens.get(log) ?? ++lastToken;
  tokens.set(log, token);
  const withLog: WorkerRequest<Answer> = async (api) => {
    if (!(await api.holdsLog(token))) await api.holdLog(token, handedOver(await copyOf(log)));
    return request(api);
  };
  return ask(lane, withLog, signal);
}
