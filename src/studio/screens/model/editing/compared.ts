import { useMemo } from "react";
import type { Model } from "../../../../engine/model/model";
import { useEditor } from "../../../state/project/editor-state";
import { useProject } from "../../../state/project/store";

export type Earlier = { id: string; name: string; model: Model };

/** The model with none of the user's edits. It is offered beside the saved versions. */
export function asMined(model: Model): Earlier | undefined {
  if (!model.mining) return undefined;
  const { rewrites: _, ...mining } = model.mining;
  return { id: "as-mined", name: "As mined", model: { ...model, ...mining.base, mining } };
}

/** What the graph is being compared with, if anything. */
export function useCompared(model: Model): Earlier | undefined {
  const comparing = useEditor((state) => state.comparing);
  const versions = useProject((project) => project.versions);
  return useMemo(() => {
    const own = versions?.filter((version) => version.model.id === model.id) ?? [];
    return [asMined(model), ...own].find((each) => each && each.id === comparing);
  }, [model, versions, comparing]);
}
