import { useMemo } from "react";
import type { Model } from "../../../../engine/model/model";
import { useEditor } from "../../../state/project/editor-state";
import { useProject } from "../../../state/project/store";
import { type Earlier, minedVersionOf } from "../../../state/project/versions";

/** What the graph is being compared with, if anything. */
export function useCompared(model: Model): Earlier | undefined {
  const comparing = useEditor((state) => state.comparing);
  const versions = useProject((project) => project.versions);
  return useMemo(() => {
    const own = versions?.filter((version) => version.model.id === model.id) ?? [];
    return [minedVersionOf(model), ...own].find((each) => each && each.id === comparing);
  }, [model, versions, comparing]);
}
