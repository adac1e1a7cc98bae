import { CookingPot, Dog, Download, Flag, Hospital, House, type LucideIcon, Pill } from "lucide-react";
import type { ReactElement } from "react";
import { EXAMPLES, type ExampleName } from "../../../examples/catalogue";
import { Button } from "../../controls/button";
import { report } from "../../state/messages/messages";
import { downloadTemplate, openExample } from "../../state/opening/examples-open";
import "./examples.css";

const ICONS: Record<ExampleName, LucideIcon> = {
  "medication-round": Pill,
  "ward-shift": Hospital,
  "home-alone": House,
  fetch: Dog,
  kitchen: CookingPot,
  "capture-the-flag": Flag,
};

export function Examples(): ReactElement {
  return (
    <section className="stack" aria-labelledby="examples-heading">
      <h2 id="examples-heading">Or start from an example</h2>
      <ul className="examples">
        {EXAMPLES.map(({ name, title, summary, hasTemplate }) => {
          const Icon = ICONS[name];
          return (
            <li key={name} className="card example">
              <Icon size={22} strokeWidth={1.7} aria-hidden />
              <button
                type="button"
                className="example-open"
                onClick={() => void openExample(name).catch(report)}
              >
                {title}
              </button>
              <p className="soft">{summary}</p>
              <div className="row">
                <span className="badge">Synthetic</span>
                {hasTemplate && (
                  <Button
                    variant="quiet"
                    size="small"
                    icon={Download}
                    aria-label={`CSV template: ${title}`}
                    onPress={() => void downloadTemplate(name).catch(report)}
                  >
                    CSV template
                  </Button>
                )}
              </div>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
