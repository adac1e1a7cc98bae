import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { asDrawn } from "../../../engine/project/people/carried";
import type { RunFile } from "../../../workers/alarms";
import type { RunResult } from "../../../workers/simulation";
import { Button } from "../../controls/button";
import { Menu } from "../../controls/menu";
import { runJob } from "../../jobs/job";
import { report } from "../../state/messages/messages";
import { currentProject } from "../../state/project/store";
import { saveExport } from "../../state/saving/save-export";

const FILES: { file: RunFile; label: string; hint: string }[] = [
  { file: "sensors.csv", label: "Sensor events as CSV", hint: "With who caused each, doing what" },
  {
    file: "sensors.txt",
    label: "Sensor events as CASAS text",
    hint: "With each activity’s begin and end marked",
  },
  { file: "alarms.csv", label: "Alarms as CSV", hint: "With what each one caught" },
];

type Props = { run: RunResult; isTrial: boolean };

export function EventsMenu({ run: { resolved, trace, watch }, isTrial }: Props): ReactElement {
  function save(file: RunFile): void {
    const [project, held] = [currentProject(), { models: resolved.models.map(asDrawn) }];
    runJob(`Writing ${file}`, (job) => job.run((api) => api.writeRunFile(file, resolved, trace, watch)))
      .then((blob) => saveExport(isTrial ? `trial ${file}` : file, blob, "text/plain", held, project))
      .catch(report);
  }
  return (
    <Menu actions={FILES.map(({ file, ...words }) => ({ ...words, run: () => save(file) }))}>
      <Button size="small" icon={Download}>
        {isTrial ? "Export the trial’s events" : "Export events"}
      </Button>
    </Menu>
  );
}
