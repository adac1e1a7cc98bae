import { FileQuestion, FileUp, TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";
import { FileTrigger } from "react-aria-components";
import type { LogSpec } from "../../../engine/log/spec";
import { listed } from "../../../engine/text";
import { Button } from "../../controls/button";
import { EmptyState } from "../../controls/empty-state";
import { errorText, isCancellation } from "../../jobs/failure";
import { loadView } from "../../state/log/current-log";
import { MissingFiles } from "../../state/log/sources";
import { report } from "../../state/messages/messages";
import { importFiles, supplyFiles } from "./reading/import-files";

type ChooseFilesProps = { label: string; onChoose: (files: File[]) => Promise<void> };

function ChooseFiles({ label, onChoose }: ChooseFilesProps): ReactElement {
  return (
    <FileTrigger allowsMultiple onSelect={(files) => files?.length && onChoose([...files]).catch(report)}>
      <Button variant="primary">{label}</Button>
    </FileTrigger>
  );
}

export function NoObservations(): ReactElement {
  return (
    <EmptyState
      icon={FileUp}
      title="This project has no observations"
      actions={<ChooseFiles label="Choose files" onChoose={importFiles} />}
    >
      Its model works without them. To start a new project from your own, drop a CSV, Excel or XES file here.
    </EmptyState>
  );
}

export function NotRead({ spec, error }: { spec: LogSpec; error: unknown }): ReactElement {
  if (error instanceof MissingFiles) {
    return (
      <EmptyState
        icon={FileQuestion}
        title="The observations are not on this computer"
        actions={
          <ChooseFiles label="Supply the original files" onChoose={(files) => supplyFiles(spec, files)} />
        }
      >
        A project file holds no rows of data. Its model works without them; to see the observations or build
        it again, supply {listed(spec.files.map((file) => file.name))}.
      </EmptyState>
    );
  }
  return (
    <EmptyState
      icon={TriangleAlert}
      title="The observations were not read"
      actions={<Button onPress={() => void loadView(spec)}>Read them again</Button>}
    >
      {isCancellation(error) ? "Reading was cancelled." : errorText(error)}
    </EmptyState>
  );
}
