import type { ReactElement } from "react";
import { counted } from "../../../engine/text";
import { goTo, type Open, useEditor } from "../editor-state";
import { InputCard } from "./input-card";
import { Section } from "./section";

/** What the panel shows while nothing is selected. */
export function Overview({ model, procedure }: Open): ReactElement {
  const points = procedure.nodes.filter((node) => node.kind === "decision");
  const tasks = procedure.nodes.filter((node) => node.kind === "task");
  const proposed = procedure.pairs.filter(({ status }) => status === "proposed").length;
  const training = model.mining?.training;
  return (
    <>
      <h2>{procedure.name}</h2>
      <p className="soft">
        {counted(tasks.length, "task")} and {counted(points.length, "decision point")}
        {training && `, from ${counted(training.observations, "observation")}`}
        {training?.population && ` (${training.population})`}.{" "}
        {tasks.length > 0
          ? "Select anything on the graph to read or change it. The main path is green, and thicker arrows and shaded tasks are commoner."
          : "Select the arrow and insert a task on it, or drag from the dot under Start."}
      </p>
      {proposed > 0 && (
        <button type="button" className="link" onClick={() => useEditor.setState({ panel: "mining" })}>
          {counted(proposed, "pair")} of tasks to confirm
        </button>
      )}
      {points.length > 0 && (
        <Section title="Decision points">
          {points.map(({ id, name, rules }) => (
            <button key={id} type="button" className="overview-point" onClick={() => goTo({ nodes: [id] })}>
              <bdi className="grow">{name}</bdi>
              <span className="small soft">{counted(rules.length, "rule")}</span>
            </button>
          ))}
        </Section>
      )}
      {model.inputs.length > 0 && (
        <Section title="Inputs">
          {model.inputs.map((input) => (
            <InputCard key={input.id} model={model} input={input} />
          ))}
        </Section>
      )}
    </>
  );
}
