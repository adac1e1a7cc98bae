import { BellRing, Eye, Workflow } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Segmented } from "../controls/segmented";
import { Select } from "../controls/select";
import type { Playhead } from "../timeline/playhead";
import { WorldButton } from "../world/world-dialog";
import { AlarmList } from "./alarm-list";
import { BeliefsTable } from "./beliefs-table";
import { DecisionLog } from "./decision-log";
import { GraphInStep } from "./graph-in-step";
import type { Performance } from "./use-simulation";

type Props = { performance: Performance; member: number; onChoose: (id: string) => void; playhead: Playhead };

const VIEWS = [
  { value: "graph", label: "Graph", icon: Workflow },
  { value: "mind", label: "What she knows", icon: Eye },
  { value: "alarms", label: "Alarms", icon: BellRing },
] as const;

/** Beside the stage: where one of the cast is in her model, or what is in her mind. */
export function SidePanel({ performance, member, onChoose, playhead }: Props): ReactElement {
  const [view, setView] = useState<(typeof VIEWS)[number]["value"]>("graph");
  const { trace, production } = performance;
  const { scenario } = production;
  const [agent, model] = [trace.agents[member], production.models[member]];
  const isMonitored = !!production.models[0].routine;
  return (
    <div className="simulate-side">
      <header className="row">
        <Segmented
          label="Beside the stage"
          value={view}
          options={isMonitored ? VIEWS : VIEWS.slice(0, -1)}
          onChange={setView}
        />
        <span className="grow" />
        {scenario.cast.length > 1 && (
          <Select
            label="Person"
            hideLabel
            value={agent.id}
            options={scenario.cast.map(({ id, name }) => ({ value: id, label: name }))}
            onChange={onChoose}
          />
        )}
        {!isMonitored && <WorldButton size="small" />}
      </header>
      {view === "graph" ? (
        <GraphInStep trace={trace} agent={agent} model={model} playhead={playhead} />
      ) : view === "alarms" ? (
        <AlarmList performance={performance} playhead={playhead} />
      ) : (
        <div className="simulate-mind">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
          <section aria-label="Her beliefs" tabIndex={0}>
            <BeliefsTable scenario={scenario} trace={trace} agent={agent} playhead={playhead} />
          </section>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
          <section aria-label="Her decisions" tabIndex={0}>
            <h2>Decisions in this {scenario.observationName.toLowerCase()}</h2>
            <DecisionLog agent={agent} model={model} playhead={playhead} />
          </section>
        </div>
      )}
    </div>
  );
}
