import { Minimize, Presentation } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "../../controls/button";

type Props = { isPresenting: boolean; onChange: (isPresenting: boolean) => void };

export function PresentButton({ isPresenting, onChange }: Props): ReactElement {
  return (
    // A new button does not keep the focus, which would make Space end the presentation.
    <Button
      key={String(isPresenting)}
      className="present-button"
      icon={isPresenting ? Minimize : Presentation}
      onPress={() => onChange(!isPresenting)}
    >
      {isPresenting ? "Leave" : "Present"}
    </Button>
  );
}
