import { useMemo } from "react";
import { problemsOf } from "../../../../engine/model/edit/problems";
import { type Change, changesBetween } from "../../../../engine/model/reading/compare";
import type { Fallible } from "../../../jobs/failure";
import { type Open, useEditor } from "../../../state/project/editor-state";
import { type Drawing, drawingOf, edgeIdOf } from "../../../views/graph/drawing/drawing";
import { useTransitions } from "../../../views/graph/use-transitions";
import { useCompared } from "../editing/compared";
import { withDifference } from "./difference";
import type { Marks } from "./marked-elements";

type Shown = { drawing: Drawing; marks: Marks; changes?: Change[]; sampling: Fallible };

/** What the canvas draws: the open procedure, marked with its problems, a comparison, or a walk through. */
export function useShown({ model, procedure }: Open): Shown {
  const { paths, folded, trail } = useEditor();
  const earlier = useCompared(model)?.model;
  const { transitions, ...sampling } = useTransitions(model, procedure);
  const shown = useMemo(() => {
    const drawing = drawingOf(model, procedure, { paths, folded }, transitions);
    if (earlier) {
      const changes = changesBetween(earlier, model, procedure.id);
      return { changes, ...withDifference(drawing, earlier, procedure.id, changes) };
    }
    const problems = problemsOf(model).filter((each) => each.procedure === procedure.id);
    return { drawing, marks: problems.map(({ node }): [string, string] => [node, "graph-faulty"]) };
  }, [model, procedure, paths, folded, earlier, transitions]);

  const marks = useMemo(() => {
    const marks = new Map(shown.marks);
    if (trail?.length === 2)
      marks.set(trail[0], "graph-passed").set(edgeIdOf({ from: trail[0], to: trail[1] }), "graph-lit");
    if (trail) marks.set(trail[trail.length - 1], "graph-active");
    return marks;
  }, [shown, trail]);
  return { ...shown, marks, sampling };
}
