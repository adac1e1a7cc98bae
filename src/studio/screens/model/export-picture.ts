// What the Model screen shows, as a file, whichever screen is up.
import { dequal } from "dequal";
import { asMined } from "../../../engine/model/as-mined";
import type { Model } from "../../../engine/model/model";
import { transitionsOf } from "../../../engine/model/play/transitions";
import { routineChanges } from "../../../engine/model/reading/compare-routines";
import type { Routine } from "../../../engine/model/routine";
import type { Project } from "../../../engine/project/document/project";
import { asPictured } from "../../../engine/project/people/carried";
import { quoted } from "../../../engine/text";
import { ask } from "../../jobs/lanes";
import { saveSheet } from "../../panels/save-sheet";
import { openIn, useEditor } from "../../state/project/editor-state";
import { currentProject } from "../../state/project/store";
import { currentHome } from "../../state/project/use-home";
import type { Earlier } from "../../state/project/versions";
import { heldText } from "../../views/days/words";
import type { ChangeMark } from "../../views/figures/change-marks";
import { asCaptioned, modelNote } from "../../views/figures/provenance";
import { type Sheet, sheetOf, withFont } from "../../views/figures/sheet";
import { graphSheet } from "../../views/graph/graph-sheet";
import { played } from "../../views/graph/use-transitions";
import { comparedDrawing } from "./canvas/difference";
import { comparedWith } from "./editing/compared";
import { useRoutineEditor } from "./editing/routine-state";
import { hasWeekends, routineArt } from "./picture/routine-art";

const titleOf = (subject: string, earlier?: Earlier) =>
  earlier ? `${subject}: changes since “${earlier.name}”.` : `${subject}.`;

async function procedureSheet(model: Model, project: Project, earlier?: Earlier): Promise<Sheet> {
  const [open, view] = [openIn(model), useEditor.getState()];
  for (const each of [model, earlier?.model ?? model]) await played(each);
  const { drawing, kinds } = comparedDrawing(
    open,
    view,
    transitionsOf(model, open.procedure),
    earlier?.model,
  );
  const part = open.procedure === model.procedures[0] ? "" : `, “${open.procedure.name}”`;
  const caption = { title: titleOf(project.name + part, earlier), notes: [modelNote(model, project)] };
  return graphSheet(open, drawing, caption, earlier && kinds);
}

async function routineSheet(
  model: Model,
  routine: Routine,
  project: Project,
  earlier?: Earlier,
): Promise<Sheet> {
  const [{ seed }, home] = [useRoutineEditor.getState(), currentHome(model.id)];
  const week = await ask("editing", (api) => api.sampleWeek({ ...model, mining: undefined }, seed, home));
  const before = earlier?.model ?? asMined(model) ?? model;
  const changes = routineChanges(before.routine, routine);
  const marks = new Map<string, ChangeMark>();
  for (const { id, nodes } of model.procedures)
    if (!dequal(nodes, before.procedures.find((each) => each.id === id)?.nodes))
      marks.set(id, earlier ? "changed" : "edited");
  for (const change of changes)
    if ("behaviour" in change) marks.set(change.behaviour, earlier ? change.kind : "edited");
  const removed = changes.flatMap(({ kind, text }) => (kind === "removed" ? text : []));
  const held = routine.behaviours.flatMap((behaviour) =>
    (week.times.behaviours.get(behaviour.id)?.held ?? []).flatMap((each) =>
      routine.behaviours.flatMap((by) => (by.id === each.by ? heldText(behaviour, each, by) : [])),
    ),
  );
  const notes = [
    modelNote(model, project),
    ...(removed.length > 0 ? [`Removed: ${quoted(removed)}.`] : []),
    "How often each is done, and in which hours, comes from a simulated year.",
    ...held,
    ...(hasWeekends(routine) ? ["Where a row is split, weekdays are above and weekends below."] : []),
  ];
  const title = titleOf(`${project.name}, daily routine`, earlier);
  return withFont(
    sheetOf(routineArt(routine, { week, marks, earlier: earlier?.model.routine }), { title, notes }),
  );
}

export async function savePicture(model: Model, format: "svg" | "png"): Promise<void> {
  const [project, { procedureId, comparing }] = [currentProject(), useEditor.getState()];
  const earlier = comparedWith(model, project.versions, comparing);
  const sheet =
    model.routine && !model.procedures.some(({ id }) => id === procedureId)
      ? await routineSheet(model, model.routine, project, earlier)
      : await procedureSheet(model, project, earlier);
  // What has been removed since is named too.
  const models = [model, earlier?.model ?? asMined(model) ?? model].map(asPictured);
  await saveSheet(`${project.name}.${format}`, sheet, { models: [...models, asCaptioned(model)] }, project);
}
