import type { Model } from "../../engine/model/model";
import type { Behaviour, Rate, Slot } from "../../engine/model/routine";
import { scaled } from "../../engine/stats/distribution";
import type { Random } from "../../engine/stats/random";
import { RANGES, within } from "./wish";

const rolled = (weights: number[] | undefined, hours: number) =>
  weights?.map((_, hour) => weights[(hour - hours + 24) % 24]);

/** The whole day moved by so many hours, with each behaviour more or less frequent, and longer or shorter. */
export function variedRoutine(model: Model, laterHours: number, random: Random): Model {
  const { routine } = model;
  if (!routine) return model;
  const behaviours = routine.behaviours.map((behaviour): Behaviour => {
    const [gaps, lengths] = [RANGES.gapFactor, RANGES.durationFactor].map((range) => within(range, random));
    const longer = behaviour.isSleep ? 1 : lengths;
    const rateOf = ({ gap, hourly, weekendHourly }: Rate): Rate => ({
      gap: scaled(gap, gaps),
      hourly: rolled(hourly, Math.round(laterHours)),
      weekendHourly: rolled(weekendHourly, Math.round(laterHours)),
    });
    const slotOf = ({ opensMinute, length, ...slot }: Slot): Slot => ({
      ...slot,
      opensMinute: (Math.round(opensMinute + 60 * laterHours) + 1440) % 1440,
      length: length?.kind === "for" ? { ...length, ms: scaled(length.ms, longer) } : length,
    });
    const { trigger, whileAsleep, durations } = behaviour;
    return {
      ...behaviour,
      trigger:
        trigger.kind === "scheduled"
          ? { ...trigger, slots: trigger.slots.map(slotOf) }
          : { ...trigger, rate: rateOf(trigger.rate) },
      whileAsleep: whileAsleep && rateOf(whileAsleep),
      durations: durations?.map((each) => ({ ...each, ms: scaled(each.ms, longer) })),
    };
  });
  return { ...model, routine: { ...routine, behaviours } };
}
