import { MINUTE_MS } from "../../calendar";
import { formatDuration, listed, quoted } from "../../text";
import type { Cleaning } from "../spec";
import { isFilter } from "./clean-log";

/** A short phrase for the list of changes, and for Undo. */
export function describeCleaning(cleaning: Cleaning): string {
  switch (cleaning.do) {
    case "keep-spellings":
      return "Keep spellings apart";
    case "rename": {
      const others = cleaning.tasks.filter((task) => task !== cleaning.to);
      return cleaning.tasks.length > 1
        ? `Merge ${quoted(others)} into “${cleaning.to}”`
        : `Rename ${quoted(others)} to “${cleaning.to}”`;
    }
    case "merge-values":
      return `Merge ${quoted(cleaning.values.filter((value) => value !== cleaning.to))} into “${cleaning.to}” in ${cleaning.attribute}`;
    case "drop":
      return `Drop ${quoted(cleaning.tasks)}`;
    case "join-repeats":
      return `Make one step of each run of ${quoted(cleaning.tasks, "or")}`;
    case "swap-reversed":
      return "Swap reversed starts and ends";
    case "trust-long-steps":
      return "Keep very long steps as written";
    case "forget-date":
      return `Forget the date ${cleaning.date}`;
    case "split-at-gaps":
      return `Split at gaps over ${formatDuration(cleaning.minutes * MINUTE_MS)}`;
    case "trim-overlaps":
      return "End each step when the next starts";
    case "visits-only":
      return "Set aside interruptions and work between visits";
    case "keep-values": {
      const values = cleaning.values.map((value) => value || "empty");
      return `${cleaning.attribute} is ${listed(values, "or") || "nothing"}`;
    }
    case "keep-dates":
      return `${cleaning.from} to ${cleaning.to}`;
    case "keep-lengths":
      return `${cleaning.min} to ${cleaning.max} steps`;
    case "keep-by-task":
      return `${cleaning.present ? "with" : "without"} “${cleaning.task}”`;
  }
}

/** The filters in words, as a model records them: "Role is RN; 5 to 40 steps". Undefined for everyone. */
export function populationName(cleaning: readonly Cleaning[]): string | undefined {
  return cleaning.filter(isFilter).map(describeCleaning).join("; ") || undefined;
}
