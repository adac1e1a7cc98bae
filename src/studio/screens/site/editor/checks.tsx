import {
  CircleCheck,
  Copy,
  type LucideIcon,
  MapPinOff,
  RadioOff,
  RouteOff,
  TriangleAlert,
} from "lucide-react";
import type { ReactElement } from "react";
import type { SiteFault } from "../../../../engine/site/checks/drawing-faults";
import type { Part } from "../../../../engine/site/edit/parts";
import { formatCount } from "../../../../engine/text";
import { Failure } from "../../../jobs/failure";
import type { Answered } from "../../../jobs/use-answer";
import { showSitePart } from "../../../state/project/site-part";

const ICONS: Record<SiteFault["kind"], LucideIcon> = {
  misplaced: TriangleAlert,
  namesake: Copy,
  unreachable: RouteOff,
  uncovered: RadioOff,
  "stand-in": MapPinOff,
  lacking: MapPinOff,
};

const MOST_LISTED = 50;

type Props = { hasSensors: boolean; checked: Answered<SiteFault[]>; onShow: (part: Part) => void };

export function Checks({ hasSensors, checked, onShow }: Props): ReactElement {
  // A tick never stands for a plan that has changed since it was checked.
  const faults = checked.isStale && checked.answer?.length === 0 ? undefined : checked.answer;
  return (
    <section className="editor-checks" aria-label="Before a run">
      <h3>Before a run</h3>
      <Failure {...checked} />
      <ul className="plain-list" aria-live="polite">
        {!faults && !checked.error && <li className="editor-sound soft">Checking…</li>}
        {faults?.length === 0 && (
          <li className="editor-sound">
            <CircleCheck size={16} aria-hidden />
            Every place can be reached
            {hasSensors ? ", and a sensor covers every room." : ". There are no sensors."}
          </li>
        )}
        {faults?.slice(0, MOST_LISTED).map(({ kind, part, message }) => {
          const Icon = ICONS[kind];
          return (
            <li key={`${part?.id} ${message}`}>
              <button type="button" onClick={() => (part ? onShow(part) : showSitePart("places"))}>
                <Icon size={16} aria-hidden />
                {message}
              </button>
            </li>
          );
        })}
        {faults && faults.length > MOST_LISTED && (
          <li className="editor-sound soft">And {formatCount(faults.length - MOST_LISTED)} more.</li>
        )}
      </ul>
    </section>
  );
}
