import type { ReactElement } from "react";
import { OCCUPATIONS, occupationLabel } from "../../../engine/model/occupations";
import type { CastMember, Scenario } from "../../../engine/simulation/scenario/scenario";
import { nameAs } from "../../../engine/simulation/trace/who-plays";
import { Select } from "../../controls/fields/select";
import { TextField } from "../../controls/fields/text-field";
import { commitTo } from "../../state/project/current-scenario";

const FIGURES: { value: CastMember["figure"]; label: string }[] = [
  ...OCCUPATIONS.toReversed().map((value) => ({ value, label: occupationLabel(value) })),
  { value: "adult", label: "Adult" },
  { value: "elder", label: "Elder" },
];

const ANIMALS: typeof FIGURES = [
  { value: "cat", label: "A cat" },
  { value: "dog", label: "A dog" },
];

/** What one of the cast is called, and how she is dressed. */
export function CastFields({ scenario, member }: { scenario: Scenario; member: CastMember }): ReactElement {
  const change = (label: string, to: Partial<CastMember>) =>
    commitTo(scenario, label, ({ cast }) => void Object.assign(cast[scenario.cast.indexOf(member)], to));
  const dress = (figure: CastMember["figure"]) =>
    change("change her clothes", {
      figure,
      name: nameAs(
        member.name,
        OCCUPATIONS.find((each) => each === figure),
      ),
    });
  return (
    <>
      {member.role === "pet" ? (
        <Select label="Looks like" value={member.figure} options={ANIMALS} onChange={dress} />
      ) : (
        <Select label="Dressed as" value={member.figure} options={FIGURES} onChange={dress} />
      )}
      <TextField
        label="Called"
        value={member.name}
        onCommit={(name) => name.trim() && change("rename her", { name: name.trim() })}
      />
    </>
  );
}
