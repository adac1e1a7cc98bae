import type { CSSProperties, ReactElement } from "react";
import type { Log } from "../../engine/log/log";
import type { Overview } from "../../engine/log/overview";
import { counted, formatCount, formatShare } from "../../engine/text";
import { taskColour } from "../controls/task-colour";
import { VirtualTable } from "./virtual-table";
import "./variants-view.css";

const MOST_DRAWN = 150;
const MOST_NAMED = 14;

export function VariantsView({
  overview: { variants, log },
  onOpen,
}: {
  overview: Overview;
  onOpen: (observation: number) => void;
}): ReactElement {
  return (
    <div className="stack data-fill">
      <p className="soft">
        {counted(variants.length, "different sequence")} of tasks, the commonest first. Choose one to see an
        observation that follows it.
      </p>
      <VirtualTable
        label="Variants"
        count={variants.length}
        columns={[
          { key: "count", heading: "Observations", widthPx: 100, className: "numeric" },
          { key: "share", heading: "Share", widthPx: 64, className: "numeric" },
          { key: "steps", heading: "Steps", widthPx: 64, className: "numeric" },
          { key: "strip", heading: "Sequence" },
        ]}
      >
        {(first, end) =>
          variants.slice(first, end).map(({ 0: o, length }) => (
            <tr key={o}>
              <td className="numeric">{formatCount(length)}</td>
              <td className="numeric soft">{formatShare(length / log.observationNames.length)}</td>
              <td className="numeric soft">{formatCount(log.offsets[o + 1] - log.offsets[o])}</td>
              <td>
                <Strip log={log} observation={o} onPress={() => onOpen(o)} />
              </td>
            </tr>
          ))
        }
      </VirtualTable>
    </div>
  );
}

function Strip({
  log,
  observation: o,
  onPress,
}: {
  log: Log;
  observation: number;
  onPress: () => void;
}): ReactElement {
  const tasks = log.tasks.subarray(log.offsets[o], log.offsets[o + 1]);
  const names = Array.from(tasks.subarray(0, MOST_DRAWN), (task) => log.taskNames[task]);
  const isNamed = names.length <= MOST_NAMED;
  return (
    <button
      type="button"
      className={isNamed ? "strip strip-named" : "strip"}
      aria-label={names.join(", ")}
      onClick={onPress}
    >
      {[...names.entries()].map(([step, name]) => (
        <span key={step} title={name} style={{ "--colour": taskColour(name) } as CSSProperties}>
          {isNamed && name}
        </span>
      ))}
      {tasks.length > MOST_DRAWN && <small className="soft">+{formatCount(tasks.length - MOST_DRAWN)}</small>}
    </button>
  );
}
