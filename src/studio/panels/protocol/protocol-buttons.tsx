import { Hand, ListOrdered } from "lucide-react";
import type { ReactElement } from "react";
import type { Vocabulary } from "../../../engine/protocol/vocabulary";
import { Button } from "../../controls/button";
import { useProtocol } from "../../state/project/protocol";
import { ChecklistDialog } from "./checklist-dialog";
import { HandsDialog } from "./hands-dialog";

export type ProtocolPart = "hands" | "checklist";

export function ProtocolButtons({ onOpen }: { onOpen: (part: ProtocolPart) => void }): ReactElement {
  const { checklist } = useProtocol();
  return (
    <>
      <Button icon={Hand} onPress={() => onOpen("hands")}>
        Five moments
      </Button>
      <Button icon={ListOrdered} onPress={() => onOpen("checklist")}>
        {checklist?.length ? "The procedure" : "Paste a procedure"}
      </Button>
    </>
  );
}

export function ProtocolDialog({
  part,
  ...props
}: {
  part: ProtocolPart;
  vocabulary: Vocabulary;
  onClose: () => void;
}): ReactElement {
  return part === "hands" ? <HandsDialog {...props} /> : <ChecklistDialog {...props} />;
}
