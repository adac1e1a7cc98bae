import { Plus, Trash2 } from "lucide-react";
import { nanoid } from "nanoid";
import type { ReactElement } from "react";
import { addObject, deleteKind } from "../../../engine/simulation/scenario/edit-world";
import { lineageOf } from "../../../engine/simulation/scenario/object-kinds";
import { Button } from "../../controls/button";
import { Checkbox } from "../../controls/fields/switch";
import { TextField } from "../../controls/fields/text-field";
import { commitScenario } from "../../state/project/current-scenario";
import { AttributeTable } from "./attribute-table";
import { commitKind, type KindProps } from "./commit-kind";
import { ObjectTable } from "./object-table";
import { ReactionList } from "./reaction-list";

/** One kind of object: what it has, what it does by itself, and the objects of that kind. */
export function KindPanel({ scenario, site, kind }: KindProps): ReactElement {
  const { kinds = [] } = scenario;
  const possibleParents = kinds.filter(({ id }) => !lineageOf(kinds, id).includes(kind));
  return (
    <>
      <div className="row world-heading">
        <TextField
          label="Name of the kind"
          value={kind.name}
          onCommit={(name) => commitKind("rename a kind", kind, { name: name.trim() || kind.name })}
        />
        {possibleParents.length > 0 && (
          <fieldset className="wrap world-parents">
            <legend className="field-label">Inherits from</legend>
            {possibleParents.map(({ id, name }) => (
              <Checkbox
                key={id}
                isOn={kind.parents.includes(id)}
                onChange={(isOn) =>
                  commitKind("change what a kind inherits", kind, {
                    parents: isOn ? [...kind.parents, id] : kind.parents.filter((parent) => parent !== id),
                  })
                }
              >
                {name}
              </Checkbox>
            ))}
          </fieldset>
        )}
        <Button
          variant="quiet"
          icon={Trash2}
          onPress={() => commitScenario("delete a kind", (draft) => deleteKind(draft, kind.id))}
        >
          Delete kind
        </Button>
      </div>
      <section aria-label="Attributes">
        <h3>Attributes</h3>
        <AttributeTable scenario={scenario} kind={kind} />
      </section>
      <section aria-label="What it does by itself">
        <h3>What it does by itself</h3>
        <ReactionList scenario={scenario} site={site} kind={kind} />
      </section>
      <section aria-label="Objects of this kind">
        <h3>Objects of this kind</h3>
        <ObjectTable scenario={scenario} site={site} kind={kind} />
        <Button
          size="small"
          icon={Plus}
          isDisabled={site.furniture.length === 0}
          onPress={() => commitScenario("add an object", (draft) => addObject(draft, site, kind, nanoid()))}
        >
          Add an object
        </Button>
      </section>
    </>
  );
}
