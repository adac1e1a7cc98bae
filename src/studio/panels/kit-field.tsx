import type { ReactElement } from "react";
import { GARMENTS, type Kit, THINGS } from "../../engine/kit";
import type { FieldProps } from "../controls/fields/field";
import { MultiSelect } from "../controls/fields/multi-select";

type Choice = { [Key in keyof Kit]-?: [label: string, key: Key, value: NonNullable<Kit[Key]>] }[keyof Kit];

const CHOICES: Choice[] = [
  ["Enters the room", "inside", true],
  ["Leaves the room", "inside", false],
  ...GARMENTS.map((garment): Choice => [`Puts on ${garment}`, garment, true]),
  ...GARMENTS.map((garment): Choice => [`Takes off ${garment}`, garment, false]),
  ...THINGS.left.map((thing): Choice => [`Carries ${thing}`, "left", thing]),
  ["Puts down tray, tablet or probe", "left", "nothing"],
  ...THINGS.right.map((thing): Choice => [`Carries ${thing}`, "right", thing]),
  ["Puts down syringe, stethoscope or cuff", "right", "nothing"],
  ["Lays patient flat", "flat", true],
  ["Props patient up", "flat", false],
  ["Drapes patient", "draped", true],
  ["Removes drape", "draped", false],
];

const OPTIONS = CHOICES.map(([label]) => ({ value: label, label }));

type Props = FieldProps & { kit: Kit | undefined; onChange: (kit: Kit) => void };

/** What a task changes. Of two choices that cannot both hold, the later stays. */
export function KitField({ kit = {}, onChange, ...field }: Props): ReactElement {
  function choose(labels: string[]): void {
    const entries = labels.flatMap((label) =>
      CHOICES.filter(([each]) => each === label).map(([, ...entry]) => entry),
    );
    onChange(Object.fromEntries(entries));
  }
  const chosen = CHOICES.flatMap(([label, key, value]) => (kit[key] === value ? label : []));
  return <MultiSelect {...field} options={OPTIONS} chosen={chosen} onChange={choose} />;
}
