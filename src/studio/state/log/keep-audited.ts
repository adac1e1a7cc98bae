import { useProjectStore } from "../project/store";

const SETTLING_MS = 400;

/** What goes wrong here shows when a study is run, which audits again. */
const renew = () =>
  import("./observed-figures").then(({ renewAudit }) => renewAudit()).catch(() => undefined);

/** A project that is exported then gives the same figures without its files. */
export function keepAudited(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  useProjectStore.subscribe(({ project }, before) => {
    if (project === before.project) return;
    clearTimeout(timer);
    if (project?.protocol) timer = setTimeout(renew, SETTLING_MS);
  });
}
