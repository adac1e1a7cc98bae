import { type ReactElement, useId } from "react";
import { areaOf } from "../../../engine/site/outlines";
import { isOutdoors, type Site } from "../../../engine/site/site";
import { counted } from "../../../engine/text";
import { PlanThumbnail } from "../../views/plan/plan-drawing";

type Props = {
  label: string;
  plans: { name: string; site: Site }[];
  chosen: number;
  onChoose: (index: number) => void;
};

const indoors = ({ rooms }: Site) => rooms.filter((room) => !isOutdoors(room));

/** A choice among plans, each with its picture. */
export function PlanCards({ label, plans, chosen, onChoose }: Props): ReactElement {
  const group = useId();
  return (
    <div role="radiogroup" aria-label={label} className="plan-cards">
      {plans.map(({ name, site }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: levels may share a name, and the list never changes
        <label key={index}>
          <input type="radio" name={group} checked={index === chosen} onChange={() => onChoose(index)} />
          <PlanThumbnail site={site} />
          <strong>{name}</strong>
          <span className="soft small">
            {counted(indoors(site).length, "room")},{" "}
            {Math.round(indoors(site).reduce((sum, { outline }) => sum + areaOf(outline), 0))} m²
          </span>
        </label>
      ))}
    </div>
  );
}
