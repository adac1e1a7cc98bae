import { Workflow } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { MiningSettings } from "../../engine/model/mining-record";
import { Button } from "../controls/button";
import { Segmented } from "../controls/fields/segmented";
import { optionsFrom } from "../controls/fields/select";
import { whileOpen } from "../jobs/project-lifetime";
import { askAboutLog } from "../state/log/ask-about-log";
import { loadLog } from "../state/log/current-log";
import { useLogAnswer } from "../state/log/use-log-answer";
import { report } from "../state/messages/messages";
import { rebuildOutOfDate, remine } from "../state/mining/remine";
import { useModel } from "../state/project/current-model";
import { showTab } from "../state/project/view";

const HOLDS = optionsFrom({ visits: "Visits", days: "Daily life" });

const HINT =
  "Visits, cases or games become one graph of steps. Daily life, one person's diary, becomes a routine that is lived in a house.";

async function build(chosen: boolean | undefined): Promise<void> {
  const open = whileOpen();
  const isDiary = chosen ?? (await askAboutLog("mining", await loadLog(), (api) => api.looksLikeDiary()));
  open.throwIfAborted();
  const settle = ({ routine = { kinds: [] }, ...rest }: MiningSettings) =>
    isDiary ? { ...rest, routine } : rest;
  if (!(await remine("Build model", settle))) return;
  rebuildOutOfDate();
  // In a task of its own, so that taking the model in and showing it are not one long pause.
  setTimeout(() => open.aborted || showTab("Model"));
}

/** Asks what the file holds. The answer starts as that of the present model, or else as a guess. */
export function BuildModel({ isDisabled }: { isDisabled?: boolean }): ReactElement {
  const model = useModel();
  const [answer, setAnswer] = useState<boolean>();
  const chosen = answer ?? (model?.mining && !!model.routine);
  const guess = useLogAnswer("mining", [], (api) => api.looksLikeDiary()).answer;
  return (
    <>
      <span className="row" title={HINT}>
        <span className="small soft">The file holds</span>
        <Segmented
          label="The file holds"
          value={(chosen ?? guess) ? "days" : "visits"}
          options={HOLDS}
          onChange={(value) => setAnswer(value === "days")}
        />
      </span>
      <Button
        variant="primary"
        icon={Workflow}
        isDisabled={isDisabled}
        onPress={() => void build(chosen).catch(report)}
      >
        Build model
      </Button>
    </>
  );
}
