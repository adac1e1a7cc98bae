import { Merge } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import type { Broadening } from "../../../../engine/analysis/fit/broader-tasks";
import { counted, formatShare } from "../../../../engine/text";
import { Button } from "../../../controls/button";
import { Dialog, DialogButton } from "../../../controls/dialog";
import { Checkbox } from "../../../controls/fields/switch";
import { report } from "../../../state/messages/messages";
import { broaden } from "./broaden";

const TITLES = { sections: "Make each section one task", rarity: "Pool the rarer tasks" };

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
        {counted(tasks.now, "task")} become {left}, and several steps of one broader task in a row become one
        step. Untick any that matter to your question, and they stay as they are.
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
