import { type ReactNode, useEffect, useState } from "react";
import { counted } from "../../../engine/text";
import { Button, DeleteButton } from "../../controls/button";
import { formatMoment } from "../../controls/format-moment";
import { Notice } from "../../controls/notice";
import { confirm } from "../../state/messages/confirm";
import { report } from "../../state/messages/messages";
import { STORAGE_DENIED } from "../../state/saving/autosave";
import { isAllExported, unexportedOf } from "../../state/saving/unexported";
import { eraseProject, listProjects, type Summary } from "../../state/storage/database";
import { writeFileLink } from "../../state/storage/file-links";
import { dropLocalKeys } from "../../state/storage/local-storage";
import { tellOtherTabs } from "../../state/storage/other-tabs";

const SHOWN_AT_FIRST = 6;

async function open(id: string): Promise<void> {
  const { openSavedProject } = await import("../../state/opening/saved-projects");
  await openSavedProject(id);
}

async function remove({ id, name }: Summary): Promise<void> {
  const isSure = await confirm({
    title: `Delete “${name}”?`,
    text: "Its models, its snapshots and its source rows are removed from this browser, and this cannot be undone. Rows that another of your projects uses stay, and so do your original files and exports.",
    yes: "Delete",
    isDestructive: true,
  });
  if (!isSure) return;
  tellOtherTabs({ project: id, was: "deleted" });
  await eraseProject(id);
  await writeFileLink(id);
  dropLocalKeys(id);
}

export function RecentProjects(): ReactNode {
  const [projects, setProjects] = useState<Summary[]>([]);
  const [isWhole, setIsWhole] = useState(false);
  const [isDenied, setIsDenied] = useState(false);
  useEffect(() => {
    const refresh = () => void listProjects().then(setProjects, () => setIsDenied(true));
    refresh();
    window.addEventListener("focus", refresh);
    return () => window.removeEventListener("focus", refresh);
  }, []);
  if (isDenied) return <Notice tone="warning">{STORAGE_DENIED}</Notice>;
  if (projects.length === 0) return null;
  return (
    <section className="stack" aria-labelledby="recent-heading">
      <div className="row">
        <h2 id="recent-heading" className="grow">
          Your projects
        </h2>
        {projects.length > SHOWN_AT_FIRST && !isWhole && (
          <Button size="small" variant="quiet" onPress={() => setIsWhole(true)}>
            Show all {projects.length}
          </Button>
        )}
      </div>
      <ul className="recent-projects">
        {projects.slice(0, isWhole ? undefined : SHOWN_AT_FIRST).map((project) => (
          <li key={project.id} className="card row">
            <button type="button" className="grow" onClick={() => void open(project.id).catch(report)}>
              <strong>{project.name}</strong>
              <span className="small soft">
                {[
                  formatMoment(project.savedAt),
                  project.tasks === undefined ? "no model yet" : counted(project.tasks, "task"),
                  project.synthetic
                    ? "synthetic"
                    : !isAllExported(unexportedOf(project.id)) && "not exported",
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </span>
            </button>
            <DeleteButton
              label={`Delete ${project.name}`}
              onPress={() => void remove(project).then(listProjects).then(setProjects).catch(report)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
