// When a behaviour of a routine falls due, in words.
import { clockText } from "../calendar";
import { mean } from "../stats/distribution";
import { formatDuration, formatShare, listed } from "../text";
import type { Behaviour, Rate, Slot } from "./routine";

function slotText({ opensMinute, widthMinutes, probability, days }: Slot): string {
  const [opens, closes] = [opensMinute, opensMinute + widthMinutes].map(clockText);
  const which = days === "all" ? "days" : days === "weekends" ? "weekend days" : days;
  return `${widthMinutes > 0 ? `between ${opens} and ${closes}` : `at ${opens}`} on ${probability < 1 ? `${formatShare(probability)} of` : "all"} ${which}`;
}

const rateText = ({ gap, hourly }: Rate, of: string) =>
  `after ${formatDuration(mean(gap))} of ${of} on average${hourly ? ", varying by the hour" : ""}`;

/** "between 12:00 and 13:00 on 74% of days". It is empty for one that never does. */
export function whenDue({ trigger, whileAsleep, onceAwake }: Behaviour): string {
  const ways = [
    ...(trigger.kind === "scheduled"
      ? trigger.slots.map(slotText)
      : [rateText(trigger.rate, trigger.kind === "recurring" ? "waking time" : "spare time")]),
    ...(whileAsleep ? [rateText(whileAsleep, "sleep")] : []),
    ...(onceAwake ? [`after ${formatShare(onceAwake)} of breaks in sleep`] : []),
  ];
  return listed(ways);
}

export function behaviourSentence(behaviour: Behaviour): string {
  const when = whenDue(behaviour);
  return when
    ? `“${behaviour.name}” falls due ${when}. It is done less often where other behaviours are in its way.`
    : `“${behaviour.name}” never falls due.`;
}
