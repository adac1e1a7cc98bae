import { CircleCheck, MapPinOff, RadioOff, RouteOff } from "lucide-react";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import type { Model } from "../../../../engine/model/model";
import type { Scenario } from "../../../../engine/simulation/scenario";
import type { SiteFault } from "../../../../engine/simulation/site-faults";
import type { Part } from "../../../../engine/site/edit/parts";
import { placeLabel } from "../../../../engine/site/places";
import { layoutOf } from "../../../../engine/site/sensors/layouts";
import type { Site } from "../../../../engine/site/site";
import { spotsOf } from "../../../../engine/site/spots";
import { listed } from "../../../../engine/text";
import { report } from "../../../state/messages/messages";
import { showSitePart } from "../../../state/project/site-part";
import { checker } from "../port";

/** Held arrow keys edit faster than a large site can be checked. */
const SETTLE_MS = 120;

/** Undefined until the first answer. The last one stays while the next is being worked out. */
export function useFaults(site: Site, scenario: Scenario): SiteFault[] | undefined {
  const [faults, setFaults] = useState<SiteFault[]>();
  useEffect(() => {
    let isCurrent = true;
    const check = () =>
      checker
        .run((api) => api.siteFaults(site, scenario))
        .then((found) => isCurrent && setFaults(found), report);
    const timer = setTimeout(check, SETTLE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [site, scenario]);
  return faults;
}

type Props = {
  site: Site;
  layout: string;
  model: Model;
  faults: SiteFault[] | undefined;
  onShow: (part: Part) => void;
};

export function Checks({ site, layout, model, faults, onShow }: Props): ReactElement {
  const lacking = useMemo(() => {
    const offered = new Set<string>(["here", ...spotsOf(site).map(({ place }) => place)]);
    const wanted = new Set(model.tasks.flatMap(({ opens, staging }) => (opens ? [] : staging.place)));
    return [...wanted].filter((place) => !offered.has(place)).map((place) => `“${placeLabel(place)}”`);
  }, [site, model]);
  const hasSensors = layoutOf(site, layout).sensors.length > 0;
  return (
    <section className="editor-checks" aria-label="Before a run">
      <h3>Before a run</h3>
      <ul aria-live="polite">
        {!faults && <li className="editor-sound soft">Checking…</li>}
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
