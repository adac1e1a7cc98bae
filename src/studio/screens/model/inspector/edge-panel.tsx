import type { ReactElement } from "react";
import { type Ends, reconnect } from "../../../../engine/model/edit/transitions";
import { nodeNames } from "../../../../engine/model/names";
import { boxOf, END, listIdsOf, listOf, nodeOf, START } from "../../../../engine/model/procedure";
import { whenText } from "../../../../engine/model/sentences";
import { formatShare } from "../../../../engine/text";
import { Select } from "../../../controls/fields/select";
import { Section } from "../../../controls/section";
import { goTo, type Open, useEditor } from "../../../state/project/editor-state";
import { useProcedureAsRun, useTransitions } from "../../../views/graph/use-transitions";
import { apply } from "../editing/apply";
import { MoveRows } from "../evidence/move-rows";
import { nodeOptions, ShareControls } from "./exit-list";
import { CountEvidence, ListOrigin } from "./list-evidence";

export function EdgePanel({ ends: { from, to }, ...open }: Open & { ends: Ends }): ReactElement {
  const { model, procedure } = open;
  const names = nodeNames(model, procedure);
  const source = nodeOf(procedure, from);
  const rules = source?.kind === "decision" ? source.rules : [];
  const transition = useTransitions(model, procedure).transitions.find(
    (each) => each.from === from && each.to === to,
  );
  const asRun = useProcedureAsRun(model, procedure);
  const lists = source ? listIdsOf(source) : [];

  function move(next: Ends): void {
    apply("Reconnect transition", reconnect({ from, to }, next));
    goTo({ edges: [next] });
  }

  return (
    <>
      <h2>
        <bdi>{names.get(from)}</bdi> → <bdi>{names.get(to)}</bdi>
      </h2>
      <Section
        title="Probability"
        aside={rules.length === 0 && <ListOrigin {...open} list={{ node: from }} />}
      >
        {rules.length > 0 && (
          <p>
            Overall about {formatShare(transition?.probability ?? 0)}. That follows from these rules, and from
            how often each fires.
          </p>
        )}
        {lists.map((list, index) => {
          const exits = listOf(asRun, list) ?? [];
          const exit = exits.find((each) => boxOf(procedure, each.to) === boxOf(procedure, to));
          const show = () => {
            goTo({ nodes: [from] });
            useEditor.setState({ rule: list.rule ?? null });
          };
          return (
            exit && (
              <div key={list.rule ?? ""} className="row exit" data-origin={exit.origin}>
                <button type="button" className="link grow" onClick={show}>
                  {rules[index]
                    ? whenText(model, rules[index].when)
                    : rules.length > 0
                      ? "Otherwise"
                      : `After ${names.get(from)}`}
                </button>
                <ShareControls list={list} exits={exits} exit={exit} name={names.get(to) ?? ""} />
              </div>
            )
          );
        })}
      </Section>
      {model.mining && transition && (
        <Section title="In the data">
          <CountEvidence count={transition.count} outOf={transition.outOf} />
          {transition.count > 0 && <MoveRows model={model} node={from} to={to} />}
        </Section>
      )}
      <Section title="Reconnect">
        <div className="field-pair">
          <Select
            label="From"
            value={boxOf(procedure, from)}
            options={nodeOptions(open, [END])}
            onChange={(other) => move({ from: other, to })}
          />
          <Select
            label="To"
            value={boxOf(procedure, to)}
            options={nodeOptions(open, [START])}
            onChange={(other) => move({ from, to: other })}
          />
        </div>
      </Section>
    </>
  );
}
