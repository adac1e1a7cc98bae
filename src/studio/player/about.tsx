import type { ReactElement } from "react";
import type { Carried } from "../../engine/project/people/carried";
import { Dialog, DialogButton } from "../controls/dialog";
import { CarriedTable } from "../controls/tables/carried-table";

/** What the file holds of the observations, and of other people's code. */
export function About({ carried }: { carried: Carried }): ReactElement {
  const dialog = (close: () => void) => (
    <Dialog title="About this file" hasDone onClose={close}>
      <p className="soft">
        It plays a simulation, and holds no rows of the observations.{" "}
        {carried.length > 0 && "It holds these values, and none of any other column."}
      </p>
      {carried.length > 0 && <CarriedTable carried={carried} />}
      <details>
        <summary>Licences of the software in it</summary>
        <pre className="licences">{document.getElementById("licences")?.textContent}</pre>
      </details>
    </Dialog>
  );
  return (
    <DialogButton size="small" variant="quiet" dialog={dialog}>
      About this file
    </DialogButton>
  );
}
