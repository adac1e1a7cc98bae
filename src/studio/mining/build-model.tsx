import { Workflow } from "lucide-react";
import type { ReactElement } from "react";
import { DEFAULT_SETTINGS } from "../../engine/model/mining-record";
import { withModel } from "../../engine/project/with-model";
import { workerPort } from "../../workers/job";
import type { MiningApi } from "../../workers/mining-worker";
import { Button } from "../controls/button";
import { loadLog } from "../data/current-log";
import { commit, currentProject } from "../project/store";
import { showTab } from "../project/view";
import { report, withProgress } from "../shell/messages";

const miner = workerPort<MiningApi>(
  () => new Worker(new URL("../../workers/mining-worker.ts", import.meta.url), { type: "module" }),
);

async function build(): Promise<void> {
  const log = await loadLog();
  const model = await withProgress("Building the model", (signal) =>
    miner.run((api) => api.mine(log, DEFAULT_SETTINGS), signal),
  );
  const built = withModel(currentProject(), model);
  commit("Build model", (project) => Object.assign(project, built));
  showTab("Model");
}

export function BuildModel(): ReactElement {
  return (
    <Button variant="primary" icon={Workflow} onPress={() => void build().catch(report)}>
      Build model
    </Button>
  );
}
