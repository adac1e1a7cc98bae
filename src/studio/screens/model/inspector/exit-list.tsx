import { Lock, LockOpen, X } from "lucide-react";
import { type CSSProperties, type ReactElement, useState } from "react";
import { roomFor, shareOf } from "../../../../engine/model/edit/shares";
import { addExit, removeExit, setLocked, setShare } from "../../../../engine/model/edit/transitions";
import { nodeName, nodeNames } from "../../../../engine/model/names";
import {
  boxOf,
  type Exit,
  type ListId,
  listOf,
  type NodeId,
  START,
} from "../../../../engine/model/procedure";
import { counted, formatShare } from "../../../../engine/text";
import { Button, IconButton } from "../../../controls/button";
import { ShareField } from "../../../controls/fields/number-field";
import { type Option, Select } from "../../../controls/fields/select";
import { notify } from "../../../state/messages/messages";
import { goTo, type Open } from "../../../state/project/editor-state";
import { useProcedureAsRun } from "../../../views/graph/use-transitions";
import { apply } from "../editing/apply";

const SHOWN_AT_FIRST = 6;

export function nodeOptions({ model, procedure }: Open, without: readonly NodeId[]): Option<NodeId>[] {
  return procedure.nodes
    .filter(({ id }) => !without.includes(id) && boxOf(procedure, id) === id)
    .map((node) => ({
      value: node.id,
      label: nodeName(model, node),
      group: node.kind === "task" ? "Tasks" : node.kind === "decision" ? "Decision points" : undefined,
    }))
    .sort((a, b) => Number(!!a.group) - Number(!!b.group) || a.label.localeCompare(b.label));
}

type ShareProps = { list: ListId; exits: Exit[]; exit: Exit; name: string };

/** The probability of one exit, with its lock and its removal. */
export function ShareControls({ list, exits, exit, name }: ShareProps): ReactElement {
  const room = roomFor(exits, exit.to);
  function change(share: number): void {
    if (room !== undefined && share > room + 1e-9) {
      notify(`The locked exits leave ${formatShare(room)}. Unlock one to go higher.`);
      return;
    }
    apply("Change probability", setShare(list, exit.to, share));
  }
  return (
    <span className="share-controls">
      <ShareField
        label={`Probability of ${name}`}
        hideLabel
        share={shareOf(exits, exit)}
        isDisabled={room === undefined}
        onCommit={change}
      />
      <IconButton
        size="small"
        icon={exit.locked ? Lock : LockOpen}
        label={`Lock the probability of ${name}`}
        aria-pressed={exit.locked === true}
        onPress={() =>
          apply(
            exit.locked ? "Unlock probability" : "Lock probability",
            setLocked(list, exit.to, !exit.locked, shareOf(exits, exit)),
          )
        }
      />
      <IconButton
        size="small"
        icon={X}
        label={`Remove the exit to ${name}`}
        onPress={() => apply("Remove transition", removeExit(list, exit.to))}
      />
    </span>
  );
}

/** One list of exits. Changing one rebalances those that are not locked. */
export function ExitList({ list, ...open }: Open & { list: ListId }): ReactElement {
  const [isWhole, setIsWhole] = useState(false);
  const exits = listOf(useProcedureAsRun(open.model, open.procedure), list) ?? [];
  const names = nodeNames(open.model, open.procedure);
  const isShort = isWhole || exits.length <= SHOWN_AT_FIRST + 1;
  const shown = exits.filter((exit, index) => isShort || index < SHOWN_AT_FIRST || exit.origin === "edited");
  return (
    <div className="stack exit-list">
      {shown.map((exit) => {
        const name = names.get(exit.to) ?? "a deleted task";
        return (
          <div key={exit.to} className="row exit" data-origin={exit.origin}>
            <button
              type="button"
              className="truncate grow exit-name"
              title={name}
              style={{ "--share": `${shareOf(exits, exit) * 100}%` } as CSSProperties}
              onClick={() => goTo({ edges: [{ from: list.node, to: exit.to }] })}
            >
              <bdi>{name}</bdi>
            </button>
            <ShareControls list={list} exits={exits} exit={exit} name={name} />
          </div>
        );
      })}
      <div className="row">
        <Select<NodeId | "">
          label="Add an exit"
          hideLabel
          value=""
          none="Add an exit…"
          options={nodeOptions(open, [START, ...exits.map(({ to }) => boxOf(open.procedure, to))])}
          onChange={(to) => to && apply("Add transition", addExit(list, to))}
        />
        {shown.length < exits.length && (
          <Button size="small" variant="quiet" onPress={() => setIsWhole(true)}>
            Show {counted(exits.length - shown.length, "rarer exit")}
          </Button>
        )}
      </div>
    </div>
  );
}
