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
import type { Model } from "../../engine/model/model";
import { graphviz, modelJson, modelJsonSchema, transitionsCsv } from "../../engine/project/exports";
import { Button } from "../controls/button";
import { download } from "../controls/download";
import { Menu, type MenuAction } from "../controls/menu";
import { useModel } from "../project/current-model";
import { announceExport, exportProject, exportWithRows } from "../project/project-file";
import { useProject } from "../project/store";
import { report } from "./messages";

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
      download(
        `${name}.${format}`,
        await (await import("../model/export-picture")).pictureFile(shown, format),
        format === "svg" ? "image/svg+xml" : "image/png",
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
        download(`${name} transitions.csv`, `\ufeff${transitionsCsv(shown)}`, "text/csv"),
      ),
    },
    {
      label: "Graphviz (DOT)",
      icon: Waypoints,
      ...ofModel(async (shown) => download(`${name}.dot`, graphviz(shown), "text/vnd.graphviz")),
    },
    {
      label: "The model alone (JSON)",
      hint: "To run in another program",
      icon: Braces,
      ...ofModel(async (shown) => {
        download(`${name}.model.json`, modelJson(shown), "application/json");
        announceExport(`Exported “${name}.model.json”.`);
      }),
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
