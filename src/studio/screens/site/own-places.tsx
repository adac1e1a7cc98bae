import type { ReactNode } from "react";
import type { Task } from "../../../engine/model/task";
import type { CastMember, Scenario } from "../../../engine/simulation/scenario/scenario";
import { furnitureLabel } from "../../../engine/site/furniture";
import { placeLabel } from "../../../engine/site/places";
import type { Site } from "../../../engine/site/site";
import { roomAt } from "../../../engine/site/site";
import type { Spot } from "../../../engine/site/spots";
import { Select } from "../../controls/fields/select";
import { commitTo } from "../../state/project/current-scenario";

type Props = { scenario: Scenario; site: Site; spots: Spot[]; tasks: Task[]; member: CastMember };

/** A bed or a chair of her own, for each kind of place that the site has several of. */
export function OwnPlaces({ scenario, site, spots, tasks, member }: Props): ReactNode {
  const choices = [...new Set(tasks.map(({ staging }) => staging.place))]
    .map((place) => ({
      place,
      // What is done at a patient's bed is done at whichever patient she is with.
      pieces: site.furniture.filter(
        ({ id, kind }) =>
          kind !== "hospital-bed" && spots.some((spot) => spot.place === place && spot.piece === id),
      ),
    }))
    .filter(({ pieces }) => pieces.length > 1);
  if (choices.length === 0) return null;

  function assign(place: string, piece: string): void {
    const places = [
      ...(member.places ?? []).filter((each) => each.place !== place),
      ...(piece ? [{ place, piece }] : []),
    ];
    commitTo(scenario, "change a place of her own", ({ cast }) => {
      cast[scenario.cast.indexOf(member)].places = places.length > 0 ? places : undefined;
    });
  }
  return (
    <section className="site-own-places stack" aria-label="Places of her own">
      <h3>Places of her own</h3>
      <p className="soft small">She goes to these even when another is nearer.</p>
      <div className="site-own-fields">
        {choices.map(({ place, pieces }) => (
          <Select
            key={place}
            label={placeLabel(place)}
            value={member.places?.find((each) => each.place === place)?.piece ?? ""}
            none="None of her own"
            options={pieces.map(({ id, kind, at }, index) => ({
              value: id,
              label: `${furnitureLabel(kind)} ${index + 1}, ${roomAt(site, at)?.name ?? "outside"}`,
            }))}
            onChange={(piece) => assign(place, piece)}
          />
        ))}
      </div>
    </section>
  );
}
