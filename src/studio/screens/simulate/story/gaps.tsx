import type { ReactNode } from "react";
import type { Gap } from "../../../../engine/story/draft";
import { openSite } from "../../../state/project/site-part";
import { useView } from "../../../state/project/view";

const WAYS: Record<NonNullable<Gap["mendedIn"]>, [label: string, go: () => void]> = {
  audit: ["Set standards under Data → Audit", () => useView.setState({ tab: "Data", question: "Audit" })],
  files: ["Supply the files on Data", () => useView.setState({ tab: "Data", question: undefined })],
  results: ["Go to Results → What if?", () => useView.setState({ tab: "Results", results: "trials" })],
  sensors: ["Add some under Site → Sensors", () => openSite("sensors")],
};

/** What could not be drafted, and what to do about it. */
export function Gaps({ gaps }: { gaps: Gap[] }): ReactNode {
  if (gaps.length === 0) return null;
  return (
    <ul className="plain-list stack small story-gaps" aria-label="What could not be drafted">
      {gaps.map(({ says, mendedIn }) => (
        <li key={says}>
          {says}{" "}
          {mendedIn && (
            <button type="button" className="link" onClick={WAYS[mendedIn][1]}>
              {WAYS[mendedIn][0]}
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
