import { CircleCheck, MapPinOff, RadioOff, RouteOff } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import type { Model } from "../../../../engine/model/model";
import type { SiteFault } from "../../../../engine/simulation/space/site-faults";
import type { Part } from "../../../../engine/site/edit/parts";
import { placeLabel } from "../../../../engine/site/places";
import { layoutOf } from "../../../../engine/site/sensors/layouts";
import type { Site } from "../../../../engine/site/site";
import { spotsOf } from "../../../../engine/site/spots";
import { listed } from "../../../../engine/text";
import { Failure } from "../../../jobs/failure";
import type { Answered } from "../../../jobs/use-answer";
import { showSitePart } from "../../../state/project/site-part";

type Props = {
  site: Site;
  layout: string;
  model: Model;
  checked: Answered<SiteFault[]>;
  onShow: (part: Part) => void;
};

export function Checks({ site, layout, model, checked, onShow }: Props): ReactElement {
  const faults = checked.answer;
  const lacking = useMemo(() => {
    const offered = new Set<string>(["here", ...spotsOf(site).map(({ place }) => place)]);
    const wanted = new Set(model.tasks.flatMap(({ opens, staging }) => (opens ? [] : staging.place)));
    return [...wanted].filter((place) => !offered.has(place)).map((place) => `“${placeLabel(place)}”`);
  }, [site, model]);
  const hasSensors = layoutOf(site, layout).sensors.length > 0;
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
        {faults?.map(({ kind, part, message }) => (
          <li key={`${kind} ${part.id}`}>
            <button type="button" onClick={() => onShow(part)}>
              {kind === "unreachable" ? (
                <RouteOff size={16} aria-hidden />
              ) : (
                <RadioOff size={16} aria-hidden />
              )}
              {message}
            </button>
          </li>
        ))}
        {lacking.length > 0 && (
          <li>
            <button type="button" onClick={() => showSitePart("places")}>
              <MapPinOff size={16} aria-hidden />
              Tasks need {listed(lacking)}, which this plan lacks. Add what is missing, or give them other
              places.
            </button>
          </li>
        )}
      </ul>
    </section>
  );
}
