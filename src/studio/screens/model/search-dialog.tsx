import type { ReactElement } from "react";
import { Autocomplete, Input, Menu, MenuItem, SearchField, useFilter } from "react-aria-components";
import type { Model } from "../../../engine/model/model";
import { nodeName } from "../../../engine/model/names";
import { Dialog } from "../../controls/dialog";
import { closeDialog, goTo } from "../../state/project/editor-state";
import { KIND_NAMES } from "../../views/graph/flow-elements";

/** Finds a node in any procedure by its name, its caption or its note. */
export function SearchDialog({ model }: { model: Model }): ReactElement {
  const { contains } = useFilter({ sensitivity: "base" });
  const found = model.procedures.flatMap((procedure, index) =>
    procedure.nodes
      .filter((node) => node.kind !== "task" || !node.merged)
      .map((node) => {
        const caption = model.tasks.find(({ id }) => node.kind === "task" && id === node.task)?.caption;
        const about = [caption, index > 0 && `in ${procedure.name}`, node.note].filter(Boolean).join(" · ");
        return { procedure: procedure.id, node, name: nodeName(model, node), about };
      }),
  );
  return (
    <Dialog title="Find" onClose={closeDialog}>
      <Autocomplete filter={contains}>
        <SearchField aria-label="Find a task or decision point" autoFocus>
          <Input className="field-input" placeholder="A task, a question or a note" />
        </SearchField>
        <Menu
          aria-label="Matches"
          className="search-results"
          renderEmptyState={() => <p className="soft">Nothing has that name.</p>}
        >
          {found.map(({ procedure, node, name, about }) => (
            <MenuItem
              key={`${procedure} ${node.id}`}
              className="menu-item"
              textValue={`${name} ${about}`}
              onAction={() => {
                closeDialog();
                goTo({ nodes: [node.id] }, procedure);
              }}
            >
              <span className="grow">
                {name}
                {about && <small>{about}</small>}
              </span>
              <small>{KIND_NAMES[node.kind]}</small>
            </MenuItem>
          ))}
        </Menu>
      </Autocomplete>
    </Dialog>
  );
}
