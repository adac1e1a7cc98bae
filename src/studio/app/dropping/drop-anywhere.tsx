import { FileUp } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useWindowEvent } from "../../controls/hooks/use-window-event";
import { useDropTargets } from "../../state/opening/drop-target";
import { useProjectStore } from "../../state/project/store";
import { openFiles } from "./open-files";

function useFileDrag(type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void): void {
  useWindowEvent(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    handle(event);
  });
}

/** Opens files dropped anywhere on the window. */
export function DropAnywhere(): ReactNode {
  const [isOver, setIsOver] = useState(false);
  const isInProject = useProjectStore((state) => state.project !== undefined);
  const label =
    useDropTargets(({ target }) => target?.label) ?? (isInProject ? "Drop to add or open" : "Drop to open");

  useFileDrag("dragover", () => setIsOver(true));
  useFileDrag("dragleave", (event) => setIsOver(event.relatedTarget !== null));
  useFileDrag("drop", (event) => {
    setIsOver(false);
    void openFiles([...(event.dataTransfer?.files ?? [])]);
  });

  return (
    isOver && (
      <div className="stack drop-anywhere">
        <FileUp size={40} strokeWidth={1.5} aria-hidden />
        {label}
      </div>
    )
  );
}
