import { dequal } from "dequal";
import { newTrigger } from "../../../../engine/model/edit/behaviours";
import type { MiningSettings } from "../../../../engine/model/mining-record";
import type { Model } from "../../../../engine/model/model";
import type { Behaviour, TriggerKind } from "../../../../engine/model/routine";
import { currentSettings, mineWith, remine } from "../../../state/mining/remine";
import { setBehaviour } from "../editing/routine-state";

/** With the diary at hand, the behaviour is fitted again as that kind. Otherwise it gets times to start from. */
export async function changeKind(
  model: Model,
  { id, trigger }: Behaviour,
  kind: TriggerKind,
  hasLog: boolean,
): Promise<void> {
  const label = "Change kind";
  const mined = model.mining?.base.routine?.behaviours.find((each) => each.id === id);
  let next = newTrigger(kind);
  if (mined && hasLog) {
    const overrule = (settings: MiningSettings): MiningSettings => {
      const others = settings.routine?.kinds.filter(({ activity }) => activity !== mined.name) ?? [];
      return { ...settings, routine: { kinds: [...others, { activity: mined.name, kind }] } };
    };
    if (dequal(trigger, mined.trigger)) return void (await remine(label, overrule));
    // Edited times would win over any that were fitted, so the fitted ones go in as an edit.
    const fitted = await mineWith(overrule(currentSettings()));
    if (!fitted) return;
    next = fitted.routine?.behaviours.find((each) => each.id === id)?.trigger ?? next;
  }
  setBehaviour(label, id, { trigger: next });
}
