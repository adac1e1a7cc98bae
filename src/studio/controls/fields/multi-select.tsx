import { ChevronDown } from "lucide-react";
import type { ReactElement } from "react";
import { Button, Dialog, DialogTrigger, Popover } from "react-aria-components";
import { Field, type FieldProps } from "./field";
import type { Option } from "./select";
import { Checkbox } from "./switch";

type Props<Value> = FieldProps & {
  options: readonly Option<Value>[];
  chosen: readonly Value[];
  onChange: (chosen: Value[]) => void;
  /** What stands between those that are chosen. */
  joiner?: string;
};

/** Any number of the options, which are kept in the order of their choosing. */
export function MultiSelect<Value extends string>({
  options,
  chosen,
  onChange,
  joiner = ", ",
  ...field
}: Props<Value>): ReactElement {
  const names = chosen
    .flatMap((value) => options.find((option) => option.value === value)?.label ?? [])
    .join(joiner);
  return (
    <Field {...field}>
      {({ id }) => (
        <DialogTrigger>
          <Button id={id} className="field-input row multi-select">
            <span className="grow" title={names}>
              {names || <span className="soft">None</span>}
            </span>
            <ChevronDown size={14} aria-hidden />
          </Button>
          <Popover className="popover" placement="bottom start">
            <Dialog className="multi-select-choices" aria-label={field.label}>
              {options.map(({ value, label }) => (
                <Checkbox
                  key={value}
                  isOn={chosen.includes(value)}
                  onChange={(isOn) =>
                    onChange(isOn ? [...chosen, value] : chosen.filter((each) => each !== value))
                  }
                >
                  {label}
                </Checkbox>
              ))}
            </Dialog>
          </Popover>
        </DialogTrigger>
      )}
    </Field>
  );
}
