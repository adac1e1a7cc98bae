import {
  Braces,
  ChevronDown,
  Download,
  FileCode,
  Image,
  Rows3,
  Shapes,
  Sheet,
  Waypoints,
} from "lucide-react";
import type { ReactElement } from "react";
import type { Model } from "../../../engine/model/model";
import { graphviz, modelJson, modelJsonSchema, transitionsCsv } from "../../../engine/project/exports";
import { asDrawn, asRun, asWritten, taskColumnOf } from "../../../engine/project/people/carried";
import { Button } from "../../controls/button";
import { download } from "../../controls/download";
import { Menu, type MenuAction } from "../../controls/menu";
import { report } from "../../state/messages/messages";
import { useModel } from "../../state/project/current-model";
import { currentProject, useProject } from "../../state/project/store";
import { exportProject, exportWithRows } from "../../state/saving/project-file";
import { saveExport } from "../../state/saving/save-export";

export function ExportMenu(): ReactElement {
  const model = useModel();
  const name = useProject((project) => project.name);
  const hasLog = useProject((project) => project.logs.length > 0);
  const ofModel = (run: (model: Model) => Promise<void>) => ({
    isDisabled: !model,
    run: () => model && void run(model).catch(report),
  });
  const picture = (format: "svg" | "png") =>
    ofModel(async (shown) =>
      saveExport(
        `${name}.${format}`,
        await (await import("../../screens/model/export-picture")).pictureFile(shown, format),
        format === "svg" ? "image/svg+xml" : "image/png",
        { models: [asDrawn(shown)] },
      ),
    );

  const actions: MenuAction[] = [
    {
      label: "Picture (PNG)",
      hint: "The graph as it is laid out, for slides",
      icon: Image,
      ...picture("png"),
    },
    { label: "Picture (SVG)", hint: "The same, sharp at any size", icon: Shapes, ...picture("svg") },
    // The byte order mark tells Excel that the text is UTF-8.
    {
      label: "Transitions (CSV)",
      hint: "Probabilities, counts and intervals",
      icon: Sheet,
      ...ofModel(async (shown) =>
        saveExport(`${name} transitions.csv`, `\ufeff${transitionsCsv(shown)}`, "text/csv", {
          models: [asWritten(shown)],
        }),
      ),
    },
    {
      label: "Graphviz (DOT)",
      icon: Waypoints,
      ...ofModel(async (shown) =>
        saveExport(`${name}.dot`, graphviz(shown), "text/vnd.graphviz", { models: [asDrawn(shown)] }),
      ),
    },
    {
      label: "The model alone (JSON)",
      hint: "To run in another program",
      icon: Braces,
      ...ofModel(async (shown) =>
        saveExport(
          `${name}.model.json`,
          modelJson(shown, taskColumnOf(currentProject())),
          "application/json",
          { models: [asRun(shown)] },
        ),
      ),
    },
    {
      label: "Its JSON Schema",
      icon: FileCode,
      run: () => download("model.schema.json", modelJsonSchema(), "application/json"),
    },
    {
      label: "Project with source rows",
      hint: "Holds all your data. Export JSON leaves it out",
      icon: Rows3,
      isDisabled: !hasLog,
      run: () => void exportWithRows().catch(report),
    },
  ];
  return (
    <span className="export-buttons">
      <Button icon={Download} onPress={() => exportProject().catch(report)}>
        Export JSON
      </Button>
      <Menu actions={actions}>
        <Button className="button-icon" icon={ChevronDown} aria-label="Other formats" />
      </Menu>
    </span>
  );
}
