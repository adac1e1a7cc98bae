import { type ReactElement, useState } from "react";
import {
  type ChecklistStep,
  checklistText,
  readChecklist,
  withNameCorrected,
} from "../../../engine/protocol/checklist";
import { nearestName, unknownSentence } from "../../../engine/protocol/task-names";
import { shownNames, sourceNames, unknownNames, type Vocabulary } from "../../../engine/protocol/vocabulary";
import { isRefusal } from "../../../engine/refusal";
import { counted, listed, quoted } from "../../../engine/text";
import { Button } from "../../controls/button";
import { Dialog } from "../../controls/dialog";
import { Field } from "../../controls/fields/field";
import { Notice } from "../../controls/notice";
import { changeProtocol, useDropped, useProtocol } from "../../state/project/protocol";
import "./protocol.css";

const EXAMPLE =
  "Clean hands\nCheck wristband or Ask name\nPuncture\nBlood return (on failure back to Puncture)\nExplain (optional)";

function reading(text: string, known: string[]): { steps: ChecklistStep[]; problem?: string } {
  try {
    return { steps: readChecklist(text, known) };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { steps: [], problem: error.message };
  }
}

export function ChecklistDialog({
  vocabulary,
  onClose,
}: {
  vocabulary: Vocabulary;
  onClose: () => void;
}): ReactElement {
  const { checklist = [] } = useProtocol();
  const dropped = useDropped();
  const named = (steps: ChecklistStep[], names: typeof shownNames) =>
    steps.map((step) => ({ ...step, tasks: names(step.tasks, vocabulary) }));
  const [text, setText] = useState(() => checklistText(named(checklist, shownNames)));
  const known = vocabulary.map(({ name }) => name);
  const { steps, problem } = reading(text, known);
  function keep(): void {
    changeProtocol("Change the procedure", { checklist: named(steps, sourceNames) });
    onClose();
  }
  const isRemoving = steps.length === 0 && checklist.length > 0 && !problem;
  const absentIn = (tasks: string[]) => unknownNames(sourceNames(tasks, vocabulary), vocabulary);
  const unknownIn = (tasks: string[]) => absentIn(tasks).filter((name) => !dropped.includes(name));
  const undone = steps.filter(({ tasks }) => unknownIn(tasks).length === tasks.length).length;
  const use = undone > 0 ? `Use it, with ${counted(undone, "step")} that nobody did` : "Use this procedure";
  const action = (
    <Button variant="primary" isDisabled={steps.length === 0 && !isRemoving} onPress={keep}>
      {isRemoving ? "Remove the procedure" : use}
    </Button>
  );
  return (
    <Dialog wide title="The correct procedure" onClose={onClose} hasCancel actions={action}>
      <div className="checklist-sides">
        <Field
          label="Its steps, in order"
          hint="One on each line. Write “or” between alternatives, “back to …” for a retry, and “optional” where it is."
        >
          {(control) => (
            <textarea
              {...control}
              className="field-input"
              placeholder={EXAMPLE}
              value={text}
              onChange={({ target }) => setText(target.value)}
            />
          )}
        </Field>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the arrow keys */}
        <section className="scrolls" aria-label="How it is read" tabIndex={0}>
          <p className="field-label">How it is read</p>
          {problem && <Notice tone="error">{problem}</Notice>}
          <ol className="protocol-list">
            {[...steps.entries()].map(([index, { tasks, backTo, isOptional }]) => {
              const unknown = unknownIn(tasks);
              const gone = absentIn(tasks).filter((name) => dropped.includes(name));
              return (
                <li key={index}>
                  {listed(tasks, "or")}{" "}
                  {backTo !== undefined && <span className="badge">may go back to {backTo + 1}</span>}{" "}
                  {isOptional && <span className="badge">optional</span>}
                  {gone.length > 0 && (
                    <p className="small soft">Dropped under Tasks, so not checked: {quoted(gone)}.</p>
                  )}
                  {unknown.length > 0 && (
                    <p className="small checklist-unknown">
                      {unknownSentence(unknown, [])}
                      {unknown.length === tasks.length &&
                        !isOptional &&
                        " It will count as skipped every time."}
                    </p>
                  )}
                  {unknown.map((typed) => {
                    const meant = nearestName(typed, known);
                    return (
                      meant && (
                        <Button
                          key={typed}
                          size="small"
                          onPress={() => setText(withNameCorrected(text, typed, meant, known))}
                        >
                          Change to “{meant}”
                        </Button>
                      )
                    );
                  })}
                </li>
              );
            })}
          </ol>
        </section>
      </div>
    </Dialog>
  );
}
