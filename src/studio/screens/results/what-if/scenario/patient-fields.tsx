import type { ReactElement } from "react";
import type { Value } from "../../../../../engine/model/input";
import type { WorldObject } from "../../../../../engine/simulation/scenario/scenario";
import { bedsIn, patientsIn } from "../../../../../engine/simulation/scenario/staffing";
import { counted } from "../../../../../engine/text";
import { NumberField } from "../../../../controls/fields/number-field";
import { Select } from "../../../../controls/fields/select";
import { Checkbox } from "../../../../controls/fields/switch";
import { ColumnHeads } from "../../../../controls/tables/column-heads";
import { usePlayedModels } from "../../study/study-state";
import { TaskPicker, tasksIn } from "../../study/task-picker";
import { changeShift, changeStaffing, type EditingShift, editScenario } from "./edit";
import { OptionalValue, shared } from "./optional-value";

export function PatientFields({ scenario, shift, site, models }: EditingShift): ReactElement {
  const { cast, objects } = scenario;
  const [patients, beds] = [patientsIn(scenario), bedsIn(site).length];
  const care = models.find(({ id }) => id === shift.careModel) ?? models[0];
  const { inputs } = care;
  const played = usePlayedModels();
  const attributes = inputs.filter(({ id }) => shift.patientInputs.includes(id));
  const rows = [
    { name: "Everyone", some: patients },
    ...patients.map((patient) => ({ name: patient.name, some: [patient] })),
  ];

  const type = (some: WorldObject[], attribute: string, value?: Value) =>
    editScenario(scenario, "Change a patient", (draft) => {
      for (const patient of some) {
        const others = (patient.values ?? []).filter((each) => each.attribute !== attribute);
        draft.objects[objects.indexOf(patient)].values =
          value === undefined ? others : [...others, { attribute, value }];
      }
    });
  const assign = (patient: string, nurse: string) =>
    editScenario(scenario, "Assign a patient", (draft) => {
      for (const member of draft.cast)
        member.subjects = [
          ...member.subjects.filter((id) => id !== patient),
          ...(member.id === nurse ? [patient] : []),
        ];
    });

  return (
    <>
      <div className="scenario-fields">
        <NumberField
          label="Patients"
          hint={`The plan has ${counted(beds, "bed")}`}
          min={0}
          max={beds}
          value={patients.length}
          onCommit={(count) => changeStaffing(scenario, site, { patients: count })}
        />
        <Select
          label="The care they need follows"
          hint="It is the same whatever a nurse's style"
          value={shift.careModel}
          options={models
            .filter(({ routine }) => !routine)
            .map(({ id, name }) => ({ value: id, label: name }))}
          onChange={(careModel) => changeShift(scenario, "Change required care", { careModel })}
        />
        <div className="scenario-wide-field">
          <TaskPicker
            label="Required care, besides medication"
            hint="What a visit leaves out of these, she comes back for"
            tasks={tasksIn(played).filter(({ id }) => !shift.medicationTasks.includes(id))}
            chosen={shift.careTasks}
            onChange={(careTasks) => changeShift(scenario, "Change required care", { careTasks })}
          />
        </div>
      </div>
      {inputs.length > 0 && (
        <fieldset className="row scenario-choices">
          <legend className="field-label">
            Inputs that describe a patient, which her nurse learns by looking in
          </legend>
          {inputs.map(({ id, name }) => (
            <Checkbox
              key={id}
              isOn={shift.patientInputs.includes(id)}
              onChange={(isOn) =>
                changeShift(scenario, "Change patients' attributes", {
                  patientInputs: isOn
                    ? [...shift.patientInputs, id]
                    : shift.patientInputs.filter((each) => each !== id),
                })
              }
            >
              {name}
            </Checkbox>
          ))}
        </fieldset>
      )}
      <div className="scenario-table">
        <table className="table">
          <ColumnHeads names={["Who", "Nurse", ...attributes.map(({ name }) => name)]} />
          <tbody>
            {rows.map(({ name, some }, row) => (
              <tr key={row === 0 ? "" : some[0].id}>
                <th scope="row">{name}</th>
                <td>
                  {row > 0 && (
                    <Select
                      label={`${name}: nurse`}
                      hideLabel
                      value={cast.find(({ subjects }) => subjects.includes(some[0].id))?.id ?? ""}
                      options={[
                        ...(cast.some(({ subjects }) => subjects.includes(some[0].id))
                          ? []
                          : [{ value: "", label: "Nobody yet" }]),
                        ...cast.map((member) => ({ value: member.id, label: member.name })),
                      ]}
                      onChange={(nurse) => assign(some[0].id, nurse)}
                    />
                  )}
                </td>
                {attributes.map((input) => (
                  <td key={input.id}>
                    <OptionalValue
                      label={`${name}: ${input.name}`}
                      model={care}
                      input={input}
                      value={shared(
                        some.map(
                          ({ values }) => values?.find(({ attribute }) => attribute === input.name)?.value,
                        ),
                      )}
                      onChange={(value) => type(some, input.name, value)}
                    />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
