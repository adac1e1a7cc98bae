import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { carriedBy, carriedSentence } from "../../../engine/project/people/carried";
import { openSaved } from "../../../engine/project/project-file";
import { counted } from "../../../engine/text";
import { Button } from "../../controls/button";
import { Dialog } from "../../controls/dialog";
import { formatMoment } from "../../controls/format-moment";
import { Notice } from "../../controls/notice";
import { runJob } from "../../jobs/job";
import { notify, report } from "../../state/messages/messages";
import { checkedForPeople } from "../../state/opening/saved-projects";
import { replaceProject, useProject } from "../../state/project/store";
import { saveAgain, useSaveState } from "../../state/saving/autosave";
import {
  canKeepInFile,
  chooseOwnFile,
  forgetOwnFile,
  type OwnFile,
  useOwnFile,
  writeOwnFile,
} from "../../state/saving/own-file";
import { exportProject } from "../../state/saving/project-file";
import { isAllExported, useIsStorageLasting, useUnexported } from "../../state/saving/unexported";
import { listSnapshots, type Snapshot } from "../../state/storage/database";

type ActionProps = { run: () => unknown; isMain?: boolean; children: ReactNode };

function Action({ run, isMain, children }: ActionProps): ReactElement {
  const press = () => void Promise.resolve(run()).catch(report);
  return (
    <Button size="small" variant={isMain ? "primary" : "plain"} onPress={press}>
      {children}
    </Button>
  );
}

function InBrowser(): ReactElement {
  const state = useSaveState();
  const isLasting = useIsStorageLasting();
  if (state.kind === "failed") {
    return (
      <Notice tone="error" actions={<Action run={saveAgain}>Try again</Action>}>
        {state.reason}
      </Notice>
    );
  }
  return (
    <p>
      Every change is saved in this browser.{" "}
      {isLasting
        ? "It has agreed to keep your projects until you clear its data."
        : "But it has not agreed to keep your projects, and may clear them without asking when the disk fills or after a time unused."}
    </p>
  );
}

const FILE_TROUBLES = {
  "needs permission": {
    text: "needs your leave again before this browser can save to it.",
    action: "Allow saving",
  },
  "changed elsewhere": {
    text: "has been changed by something else, so it was left alone.",
    action: "Write over it",
  },
  failed: {
    text: "could not be written. It may have been moved, or its disk may be full.",
    action: "Try again",
  },
};

function InFile({ name, state }: OwnFile): ReactElement {
  const project = useProject((whole) => whole);
  const trouble = state === "saved" || state === "saving" ? undefined : FILE_TROUBLES[state];
  return (
    <>
      {trouble ? (
        <Notice
          tone="warning"
          actions={
            <Action isMain run={writeOwnFile}>
              {trouble.action}
            </Action>
          }
        >
          “{name}” {trouble.text}
        </Notice>
      ) : (
        <p>
          Every change is also saved to <strong>{name}</strong>. Keep your source files too.{" "}
          {carriedSentence(carriedBy(project), { subject: "The file" })}
        </p>
      )}
      <div className="row">
        <Action run={chooseOwnFile}>Choose another file…</Action>
        <Action run={forgetOwnFile}>Stop saving to it</Action>
      </div>
    </>
  );
}

function NotExported(): ReactElement {
  const unexported = useUnexported();
  const { exportedAt, changes, latest } = unexported;
  const since = exportedAt === undefined ? "" : formatMoment(exportedAt);
  return (
    <>
      {isAllExported(unexported) ? (
        <p>Nothing has changed since it was last in a file, on {since}.</p>
      ) : (
        <p>
          <strong>
            {since
              ? `${counted(changes, "change")} since ${since} ${changes === 1 ? "is" : "are"} in no file.`
              : "This project has not been exported."}
          </strong>{" "}
          {latest.length > 0 && (changes > latest.length || !since ? "The latest changes:" : "")}
        </p>
      )}
      {latest.length > 0 && (
        <ul className="unexported soft">
          {[...latest.entries()].map(([index, label]) => (
            <li key={index}>{label}</li>
          ))}
        </ul>
      )}
    </>
  );
}

function Snapshots({ id, onDone }: { id: string; onDone: () => void }): ReactElement {
  const [snapshots, setSnapshots] = useState<Snapshot[]>();
  useEffect(() => void listSnapshots(id).then(setSnapshots, () => setSnapshots([])), [id]);

  async function goBack({ text, savedAt }: Snapshot): Promise<void> {
    const { project, repairs } = await runJob("Opening the snapshot", ({ signal }) =>
      checkedForPeople(openSaved(text, "That snapshot"), signal),
    );
    replaceProject("Go back to a snapshot", project);
    for (const repair of repairs) notify(repair);
    notify(`The project is as it was on ${formatMoment(savedAt)}. Undo brings back what you had.`, "success");
    onDone();
  }

  return (
    <>
      <h3>Snapshots</h3>
      {snapshots?.length === 0 && (
        <p className="soft">There are none yet. One is kept every few minutes while you work.</p>
      )}
      {snapshots?.map((snapshot) => (
        <div key={snapshot.savedAt} className="row">
          <span className="grow">
            <strong>{formatMoment(snapshot.savedAt)}</strong>{" "}
            <span className="soft">before “{snapshot.before}”</span>
          </span>
          <Action run={() => goBack(snapshot)}>Go back to this</Action>
        </div>
      ))}
    </>
  );
}

/** Where the work is kept, what could still be lost, and the earlier snapshots. */
export function SaveDialog({ id, onClose }: { id: string; onClose: () => void }): ReactElement {
  const { file } = useOwnFile();
  return (
    <Dialog title="Saving and snapshots" onClose={onClose}>
      <InBrowser />
      {file?.state !== "saved" && file?.state !== "saving" && <NotExported />}
      {file ? (
        <InFile {...file} />
      ) : (
        <div className="row">
          {canKeepInFile && (
            <Action isMain run={chooseOwnFile}>
              Keep it in a file…
            </Action>
          )}
          <Action isMain={!canKeepInFile} run={exportProject}>
            Export it now
          </Action>
          <span className="small soft">
            {canKeepInFile ? "A file is saved as you work." : "This page cannot save to a file as you work."}
          </span>
        </div>
      )}
      <Snapshots id={id} onDone={onClose} />
    </Dialog>
  );
}
