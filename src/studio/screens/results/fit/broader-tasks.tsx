import { Merge } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import type { Broadening } from "../../../../engine/analysis/fit/broader-tasks";
import { withCleaning } from "../../../../engine/log/clean/clean-log";
import type { Renaming } from "../../../../engine/model/model";
import { counted, formatShare } from "../../../../engine/text";
import { Button } from "../../../controls/button";
import { Dialog, DialogButton } from "../../../controls/dialog";
import { Checkbox } from "../../../controls/fields/switch";
import { notify, report } from "../../../state/messages/messages";
import { remine } from "../../../state/mining/remine";
import { asOneUndo, commit, currentProject } from "../../../state/project/store";

const LABEL = "Use broader tasks";

const TITLES = { sections: "Make each section one task", rarity: "Pool the rarer tasks" };

function broaden(merges: Renaming[]): Promise<void> {
  return asOneUndo(LABEL, async () => {
    const [spec] = currentProject().logs;
    const cleaning = merges.reduce(
      (steps, merge) => withCleaning(steps, { do: "rename", ...merge }),
      spec.cleaning,
    );
    commit(LABEL, (project) => {
      project.logs[0] = { ...spec, cleaning };
    });
    const isBuilt = await remine(LABEL);
    if (isBuilt) notify("The tasks were merged on Data, and the model was built again.", "success");
    return isBuilt;
  });
}

export function BroaderTasks({ offers }: { offers: Broadening[] }): ReactNode {
  if (offers.length === 0) return null;
  return (
    <>
      <p className="statement">
        <strong>Broader tasks would help:</strong> the same data say more about fewer tasks. You will see
        which become which before anything changes.
      </p>
      <div className="row wrap">
        {offers.map((offer) => (
          <DialogButton
            key={offer.by}
            icon={Merge}
            dialog={(onClose) => <Preview offer={offer} onClose={onClose} />}
          >
            {TITLES[offer.by]}…
          </DialogButton>
        ))}
      </div>
    </>
  );
}

function Preview({ offer, onClose }: { offer: Broadening; onClose: () => void }): ReactElement {
  const { by, merges, tasks, agreement } = offer;
  const [spared, setSpared] = useState<string[]>([]);
  const chosen = merges
    .map(({ tasks, to }) => ({ tasks: tasks.filter((task) => !spared.includes(task)), to }))
    .filter(({ tasks }) => tasks.length > 1);
  const left = chosen.reduce((count, merge) => count - merge.tasks.length + 1, tasks.now);
  function merge(): void {
    onClose();
    broaden(chosen).catch(report);
  }
  return (
    <Dialog
      title={TITLES[by]}
      wide
      hasCancel
      onClose={onClose}
      actions={
        <Button variant="primary" isDisabled={chosen.length === 0} onPress={merge}>
          Merge and build again
        </Button>
      }
    >
      <p>
        {counted(tasks.now, "task")} become {left}. Untick any that matter to your question, and they stay as
        they are.
      </p>
      {merges.map(({ tasks, to }) => (
        <fieldset key={to} className="broader-task">
          <legend>These become “{to}”</legend>
          {tasks.map((task) => (
            <Checkbox
              key={task}
              isOn={!spared.includes(task)}
              // It would be merged all the same, by having the name that the others take.
              isDisabled={task === to}
              onChange={(isOn) =>
                setSpared(isOn ? spared.filter((each) => each !== task) : [...spared, task])
              }
            >
              {task}
            </Checkbox>
          ))}
        </fieldset>
      ))}
      <p className="small soft">
        One half of your data now agrees with the other on {formatShare(agreement.now)} of its short runs of
        steps. With all of these merged it would agree on {formatShare(agreement.after)}. Your file is not
        changed: Undo takes this back, and so does removing the merges on Data.
      </p>
    </Dialog>
  );
}
