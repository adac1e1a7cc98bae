import { type ReactElement, useState } from "react";
import { handsOf } from "../../../engine/protocol/bound";
import { fiveMoments, HAND_ROLES, type HandRole, type Hands, isMoment } from "../../../engine/protocol/hands";
import { isNamed, type Vocabulary } from "../../../engine/protocol/vocabulary";
import { counted } from "../../../engine/text";
import { Button } from "../../controls/button";
import { Dialog } from "../../controls/dialog";
import { changeProtocol, useProtocol } from "../../state/project/protocol";
import { NamePicker } from "./name-picker";
import "./protocol.css";

const LABELS: Record<Exclude<HandRole, "other">, string> = {
  rub: "Hand rub",
  soap: "Soap and water",
  patient: "Touching the patient",
  aseptic: "Aseptic tasks",
  fluid: "A risk of body fluid",
  surroundings: "Touching the patient’s surroundings",
  glovesOn: "Gloves on",
  glovesOff: "Gloves off",
  nothing: "Touching nothing, or part of washing",
};

const AT_THE_PATIENT: HandRole[] = ["patient", "aseptic", "fluid"];

/** A task has one role, except that at the patient it may have several. One that has none touches something else. */
function withRole(hands: Hands, role: HandRole, names: string[], vocabulary: Vocabulary): Hands {
  const next = { ...hands, [role]: names, other: [] as string[] };
  for (const other of HAND_ROLES)
    if (other !== role && !(AT_THE_PATIENT.includes(role) && AT_THE_PATIENT.includes(other)))
      next[other] = next[other].filter((name) => !names.includes(name));
  const listed = Object.values(next).flat();
  return { ...next, other: vocabulary.flatMap((term) => (isNamed(term, listed) ? [] : term.sources)) };
}

export function HandsDialog({
  vocabulary,
  onClose,
}: {
  vocabulary: Vocabulary;
  onClose: () => void;
}): ReactElement {
  const protocol = useProtocol();
  const [hands, setHands] = useState(() => handsOf(protocol, vocabulary));
  const moments = hands.rub.length + hands.soap.length > 0 ? fiveMoments(hands) : [];
  function keep(withMoments: boolean): void {
    const standards = [...moments, ...protocol.standards.filter((standard) => !isMoment(standard))];
    changeProtocol(withMoments ? "Use the five moments" : "Say which tasks are which", {
      hands,
      ...(withMoments && { standards }),
    });
    onClose();
  }
  const actions = (
    <>
      <Button onPress={() => keep(false)}>Keep these, with no standards</Button>
      <Button variant="primary" isDisabled={moments.length === 0} onPress={() => keep(true)}>
        Use these moments
      </Button>
    </>
  );
  return (
    <Dialog wide title="Hand hygiene’s five moments" onClose={onClose} hasCancel actions={actions}>
      <p className="soft">
        Say which tasks are which.{" "}
        {protocol.hands ? "" : "These are guessed from their names, so check them. "}Any other task touches
        something else.
      </p>
      <div className="hand-roles">
        {(Object.keys(LABELS) as (keyof typeof LABELS)[]).map((role) => (
          <NamePicker
            key={role}
            label={LABELS[role]}
            vocabulary={vocabulary}
            names={hands[role]}
            onChange={(names) => setHands(withRole(hands, role, names, vocabulary))}
          />
        ))}
      </div>
      <div role="status">
        {moments.length === 0 ? (
          <p>Choose a task that cleans the hands, and one that calls for it.</p>
        ) : (
          <>
            <p>
              That gives {counted(moments.length, "standard")}
              {protocol.standards.some(isMoment) && ", in place of the moments that you have"}:
            </p>
            <ul className="protocol-list">
              {moments.map(({ id, name }) => (
                <li key={id}>{name}</li>
              ))}
            </ul>
          </>
        )}
      </div>
    </Dialog>
  );
}
