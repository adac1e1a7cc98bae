import type { ReactNode } from "react";
import { hasOthers } from "../../../../engine/simulation/home/household";
import { Checkbox } from "../../../controls/fields/switch";
import { createProjectState } from "../../../state/project/project-state";
import type { ViewProps } from "./basis";

const useLogCompany = createProjectState({ isOfEveryone: false });

/** Whether the real log is of the whole household. Scoring rules, comparing and calibrating share the answer. */
export const useIsOfEveryone = (): boolean => useLogCompany(({ isOfEveryone }) => isOfEveryone);

export function LogCompanyCheckbox({ scenario }: Pick<ViewProps, "scenario">): ReactNode {
  const isOn = useIsOfEveryone();
  if (!hasOthers(scenario)) return null;
  return (
    <Checkbox isOn={isOn} onChange={(isOfEveryone) => useLogCompany.setState({ isOfEveryone })}>
      The log has the others in it already
    </Checkbox>
  );
}
