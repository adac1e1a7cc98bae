// Build model for a diary of several people: a routine each, or one for them all.
import { dequal } from "dequal";
import { type Diarists, styleOfDiarist } from "../../../engine/mining/routine/diarists";
import { DEFAULT_SETTINGS, type Style } from "../../../engine/model/mining-record";
import type { Model } from "../../../engine/model/model";
import type { GuestVisits } from "../../../engine/project/edit/guest-visits";
import { withDiarists, withoutDiarists } from "../../../engine/project/edit/with-diarists";
import { withGuests } from "../../../engine/project/edit/with-guests";
import { asOneUndo, currentProject, replaceProject } from "../project/store";
import { showModel } from "../project/view";
import { adoptMined } from "./adopt-mined";
import { inTurn, mined } from "./remine";

const LABEL = "Build model";

const routineOf = (style: Style | undefined) =>
  currentProject().models.find(
    ({ routine, mining }) => routine && mining && dequal(mining.settings.style, style),
  );

/** Each is built again with its own settings and edits. Without `diarists`, the one routine of everyone is. */
export function buildRoutines(diarists: Diarists | undefined, guests: GuestVisits[]): Promise<boolean> {
  const styles = diarists?.names.map((name) => styleOfDiarist(diarists.column, name)) ?? [undefined];
  return inTurn(async () => {
    const fresh: Model[] = [];
    for (const style of styles) {
      const settings = { ...DEFAULT_SETTINGS, ...(style && { style }), routine: { kinds: [] } };
      fresh.push(await mined(routineOf(style)?.mining?.settings ?? settings, false));
    }
    let isBuilt = false;
    await asOneUndo(LABEL, async () => {
      const isNew = styles.map((style) => !routineOf(style));
      // A model of visits gives way to the first routine, as it does to any.
      const visits = currentProject().models.find(({ routine, mining }) => mining && !routine);
      for (const [index, model] of fresh.entries()) {
        const id = routineOf(styles[index])?.id ?? (index === 0 && visits ? visits.id : model.id);
        if (!(await adoptMined(model, LABEL, id))) return false;
      }
      const built = styles.flatMap((style) => routineOf(style) ?? []);
      const project = currentProject();
      const isPlayed = project.scenarios.some(({ cast }) =>
        cast.some(({ model }) => built.some(({ id }) => id === model)),
      );
      const arriving = built.filter((_, index) => isNew[index] || !isPlayed);
      const housed = diarists ? withDiarists(project, arriving) : withoutDiarists(project, built[0]);
      replaceProject(LABEL, withGuests(housed, guests));
      isBuilt = true;
      return true;
    });
    if (isBuilt) showModel(routineOf(styles[0])?.id ?? "");
    return isBuilt;
  });
}
