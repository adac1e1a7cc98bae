import type { ReactElement } from "react";
import { shownNames, sourceNames, type Vocabulary } from "../../../engine/protocol/vocabulary";
import { compareText } from "../../../engine/text";
import type { FieldProps } from "../../controls/fields/field";
import { MultiSelect } from "../../controls/fields/multi-select";

type Props = FieldProps & {
  vocabulary: Vocabulary;
  names: string[];
  onChange: (names: string[]) => void;
  joiner?: string;
};

/** Some tasks of a protocol, by the names that they now go by. */
export function NamePicker({ vocabulary, names, onChange, ...field }: Props): ReactElement {
  const chosen = shownNames(names, vocabulary);
  const offered = [...new Set([...vocabulary.map(({ name }) => name), ...chosen])];
  const options = offered
    .sort((a, b) => compareText(a.toLowerCase(), b.toLowerCase()))
    .map((name) => ({ value: name, label: name }));
  // Those that stay keep the names that they had, so that taking back a merge parts them again.
  const change = (shown: string[]) =>
    onChange([
      ...names.filter((name) => shown.includes(shownNames([name], vocabulary)[0])),
      ...sourceNames(
        shown.filter((name) => !chosen.includes(name)),
        vocabulary,
      ),
    ]);
  return <MultiSelect {...field} options={options} chosen={chosen} onChange={change} />;
}
