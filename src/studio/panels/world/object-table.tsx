import { RotateCcw } from "lucide-react";
import type { ReactElement } from "react";
import { drawValue } from "../../../engine/simulation/objects/effects";
import { deleteObjects } from "../../../engine/simulation/scenario/edit-world";
import { attributesOf, startingChance } from "../../../engine/simulation/scenario/object-kinds";
import type { WorldObject } from "../../../engine/simulation/scenario/scenario";
import { byLoad } from "../../../engine/simulation/scenario/staffing";
import { roomAt } from "../../../engine/site/site";
import { DeleteButton, IconButton } from "../../controls/button";
import { Select } from "../../controls/fields/select";
import { Checkbox } from "../../controls/fields/switch";
import { TextField } from "../../controls/fields/text-field";
import { ColumnHeads } from "../../controls/tables/column-heads";
import { commitScenario } from "../../state/project/current-scenario";
import type { KindProps } from "./commit-kind";
import { AttributeValue } from "./fact-fields";

const FIGURES = [
  { value: "", label: "The furniture" },
  { value: "patient", label: "A patient" },
  { value: "dog", label: "A dog" },
  { value: "ball", label: "A ball" },
] as const;

function ObjectRow({
  scenario,
  site,
  object,
}: Omit<KindProps, "kind"> & { object: WorldObject }): ReactElement {
  const { id, name, values = [] } = object;
  const change = (part: Partial<WorldObject>) =>
    commitScenario("change an object", ({ objects }) => {
      Object.assign(objects.find((each) => each.id === id) ?? {}, part);
    });
  const setSubject = (isOn: boolean) =>
    commitScenario("change the subjects", ({ cast }) => {
      for (const member of cast) member.subjects = member.subjects.filter((each) => each !== id);
      if (isOn) byLoad(cast)[0].subjects.push(id);
    });
  const places = site.furniture.map((piece) => ({
    value: piece.id,
    label: piece.id.replaceAll("-", " "),
    group: roomAt(site, piece.at)?.name,
  }));
  return (
    <tr>
      <td>
        <TextField
          label="Name of the object"
          hideLabel
          value={name}
          onCommit={(typed) => change({ name: typed.trim() || name })}
        />
      </td>
      <td>
        <Select
          label={`Where ${name} is`}
          hideLabel
          value={object.at}
          options={places}
          onChange={(at) => change({ at })}
        />
      </td>
      <td>
        <Select
          label={`How ${name} is shown`}
          hideLabel
          value={object.figure ?? ""}
          options={FIGURES}
          onChange={(figure) => change({ figure: figure || undefined })}
        />
      </td>
      {attributesOf(scenario.kinds, object.kind).map((attribute) => {
        const own = values.find(
          (each) => each.attribute === attribute.name && typeof each.value === typeof attribute.value,
        );
        const others = values.filter((each) => each.attribute !== attribute.name);
        return (
          <td key={attribute.name}>
            <div className="row">
              <AttributeValue
                label={`${attribute.name} of ${name}`}
                hideLabel
                value={own?.value ?? drawValue(attribute, startingChance(scenario.seed, id, attribute))}
                onChange={(value) => change({ values: [...others, { attribute: attribute.name, value }] })}
              />
              {own && (
                <IconButton
                  size="small"
                  icon={RotateCcw}
                  label={`Reset ${attribute.name} of ${name}`}
                  onPress={() => change({ values: others })}
                />
              )}
            </div>
          </td>
        );
      })}
      <td>
        <Checkbox isOn={scenario.cast.some(({ subjects }) => subjects.includes(id))} onChange={setSubject}>
          <span className="visually-hidden">{name} is attended to in turn</span>
        </Checkbox>
      </td>
      <td>
        <DeleteButton
          label={`Delete ${name}`}
          onPress={() => commitScenario("delete an object", (draft) => deleteObjects(draft, [id]))}
        />
      </td>
    </tr>
  );
}

export function ObjectTable({ scenario, site, kind }: KindProps): ReactElement | null {
  const objects = scenario.objects.filter((object) => object.kind === kind.id);
  if (objects.length === 0) return null;
  const attributes = attributesOf(scenario.kinds, kind.id).map(({ name }) => name);
  return (
    <div className="scrolls">
      <table className="table world-table">
        <ColumnHeads names={["Name", "Where", "Shown as", ...attributes, "Attended in turn"]}>
          <td />
        </ColumnHeads>
        <tbody>
          {objects.map((object) => (
            <ObjectRow key={object.id} scenario={scenario} site={site} object={object} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
