import type { ReactElement } from "react";
import { RESIDENTS } from "../../../examples/catalogue";
import { report } from "../../state/messages/messages";
import { openResident } from "../../state/opening/examples-open";

export function Residents(): ReactElement {
  return (
    <section className="stack" aria-labelledby="residents-heading">
      <h2 id="residents-heading">No diary? Start from a kind of resident</h2>
      <ul className="examples residents">
        {RESIDENTS.map(({ name, title, summary }) => (
          <li key={name} className="card example">
            <button
              type="button"
              className="example-open"
              onClick={() => void openResident(name).catch(report)}
            >
              {title}
            </button>
            <p className="soft">{summary}</p>
            <div className="row">
              <span className="badge">Assumed</span>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
