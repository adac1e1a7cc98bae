import type { ComponentProps, ReactElement } from "react";
import { FileTrigger } from "react-aria-components";
import { Button } from "../../../controls/button";
import { report } from "../../../state/messages/messages";

type Props = Pick<ComponentProps<typeof Button>, "variant" | "icon"> & {
  label: string;
  onChoose: (files: File[]) => Promise<void>;
};

export function ChooseFiles({ label, onChoose, ...look }: Props): ReactElement {
  return (
    <FileTrigger allowsMultiple onSelect={(files) => files?.length && onChoose([...files]).catch(report)}>
      <Button {...look}>{label}</Button>
    </FileTrigger>
  );
}
