import type { Plugin } from "vite";

const QUERY = "?worker&url";

/**
 * Builds the worker along with the page, so that both load the same files for the engine code that they share. Vite
 * would bundle the worker by itself, with a second copy. The development server needs no help.
 */
export const workerWithPage: Plugin = {
  name: "worker-with-page",
  apply: "build",
  enforce: "pre",
  config: () => ({
    build: {
      modulePreload: {
        // Preloading adds links to the document, and a worker has none.
        resolveDependencies: (_, files, { hostId }) => (hostId.includes("/worker-") ? [] : files),
      },
    },
  }),
  load(id) {
    if (!id.endsWith(QUERY)) return;
    const worker = this.emitFile({ type: "chunk", id: id.slice(0, -QUERY.length), name: "worker" });
    return `export default import.meta.ROLLUP_FILE_URL_${worker};`;
  },
};
