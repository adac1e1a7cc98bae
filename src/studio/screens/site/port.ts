import { workerPort } from "../../../workers/job";
import type { SiteApi } from "../../../workers/site-worker";

const start = () =>
  new Worker(new URL("../../../workers/site-worker.ts", import.meta.url), { type: "module" });

/** One each, since cancelling an import ends its worker. */
export const [checker, planReader] = [workerPort<SiteApi>(start), workerPort<SiteApi>(start)];
