import { FileUp } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { openFiles } from "./open-files";

/** Opens files dropped anywhere on the window. */
export function DropAnywhere(): ReactNode {
  const [isOver, setIsOver] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const on = (type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void) =>
      window.addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes("Files")) return;
          event.preventDefault();
          handle(event);
        },
        { signal: listening.signal },
      );
    on("dragover", () => setIsOver(true));
    on("dragleave", (event) => setIsOver(event.relatedTarget !== null));
    on("drop", (event) => {
      setIsOver(false);
      void openFiles([...(event.dataTransfer?.files ?? [])]);
    });
    return () => listening.abort();
  }, []);

  return (
    isOver && (
      <div className="drop-anywhere">
        <FileUp size={40} strokeWidth={1.5} aria-hidden />
        Drop to open
      </div>
    )
  );
}
