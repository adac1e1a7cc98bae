// What a reader should know before quoting a comparison.

import { formatCount, formatShare, listed } from "../text";
import type { Comparison } from "./comparison";
import type { Measure } from "./measures/measure";
import { directionOf } from "./sentences";
import { mostRunsOf } from "./study/study";

/** A lone estimate is precise enough within this share of itself. */
const PRECISION = 0.02;

export function assumptionsSentence({ kind, scenarios }: Comparison, { id }: Measure): string {
  if (kind === "home")
    return "The sensors’ settings and how often a body stirs are assumed. There are no visitors or pets, and someone who has fallen lies quite still.";
  const shares = scenarios.flatMap(({ assumedShare, withheld }) => (withheld[id] ? [] : assumedShare));
  if (shares.length === 0) return "";
  const [low, high] = [Math.min(...shares), Math.max(...shares)].map(formatShare);
  if (Math.max(...shares) === 0) return "None of the simulated working time rests on assumed durations.";
  const rests = `${low === high ? high : `${low} to ${high}`} of the simulated working time rests on assumed durations.`;
  if (!scenarios.some(({ outcomes }) => outcomes[id]?.difference)) return rests;
  const changed = scenarios.flatMap(({ name, outcomes }) => {
    const by = outcomes[id]?.difference?.changedBy ?? [];
    return by.length > 0 ? `“${name}” (${listed(by, "or")})` : [];
  });
  return `${rests} Halving or doubling them ${changed.length > 0 ? `changes the conclusion for ${listed(changed)}` : "changes no conclusion here"}.`;
}

/** `runs` is given where more would help. */
export function runsAdvice(
  { kind, scenarios, runs, isResampled }: Comparison,
  { id }: Measure,
): { sentence: string; runs?: number } {
  const most = mostRunsOf({ scenarios: [{ kind }] });
  const tidy = (needed: number) => Math.ceil(needed / 10) * 10;
  const enough = { sentence: `${formatCount(runs)} runs are enough for this.` };
  if (!scenarios[0].outcomes[id]) return { sentence: "" };
  if (scenarios.length < 2) {
    const { mean, high } = scenarios[0].outcomes[id];
    const ratio = (high - mean) / (PRECISION * Math.abs(mean));
    const needed = Math.min(most, tidy(runs * ratio * ratio));
    return ratio > 1
      ? { sentence: `About ${formatCount(needed)} runs would fix it to within 2%.`, runs: needed }
      : enough;
  }
  const unclear = scenarios.flatMap(({ outcomes }) => {
    const difference = outcomes[id]?.difference;
    if (!difference?.runsNeeded || directionOf(difference) !== 0) return [];
    // With few runs their own spread is in doubt, which `runsNeeded` does not allow for.
    return isResampled ? difference.runsNeeded : Math.max(difference.runsNeeded, runs + 1);
  });
  if (unclear.length === 0) return enough;
  const helpful = unclear.filter((needed) => needed > runs && needed <= most);
  if (helpful.length > 0) {
    const needed = tidy(Math.min(...helpful));
    return {
      sentence: `If an unclear difference is as large as it looks, about ${formatCount(needed)} runs would show it.`,
      runs: needed,
    };
  }
  return {
    sentence: unclear.some((needed) => needed <= runs)
      ? "More runs would not settle what is unclear. More observations would."
      : "What is unclear is too small for any practical number of runs to show.",
  };
}
