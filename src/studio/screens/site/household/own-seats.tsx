import type { ReactElement } from "react";
import { givenSeat, OWNED_PLACES, ownSeats } from "../../../../engine/simulation/home/own-seats";
import type { CastMember, HomeScenario } from "../../../../engine/simulation/scenario/scenario";
import { furnitureLabel } from "../../../../engine/site/furniture";
import { roomAt, type Site } from "../../../../engine/site/site";
import { spotsOf } from "../../../../engine/site/spots";
import { Select } from "../../../controls/fields/select";
import { setScenario } from "../../../state/project/current-scenario";

const LABELS = { bed: "Sleeps in", sofa: "Sofa", chair: "Chair", "dining-chair": "At the table" };

type Props = { scenario: HomeScenario; site: Site; member: CastMember };

/** Her bed and her seats, as a run has them. */
export function OwnSeats({ scenario, site, member }: Props): ReactElement {
  const own = ownSeats(site, scenario.cast)[scenario.cast.indexOf(member)];
  const piecesFor = (place: string) =>
    site.furniture.filter(({ id }) =>
      spotsOf(site).some((spot) => spot.place === place && spot.piece === id),
    );
  return (
    <div className="household-seats">
      {OWNED_PLACES.filter((place) => piecesFor(place).length > 0).map((place) => (
        <Select
          key={place}
          label={LABELS[place]}
          value={own.get(place)?.piece ?? ""}
          none={own.has(place) ? undefined : "Any that is free"}
          options={piecesFor(place).map(({ id, kind, at }, index, all) => ({
            value: id,
            label: `${furnitureLabel(kind)}${all.length > 1 ? ` ${index + 1}` : ""}, ${roomAt(site, at)?.name ?? "outside"}`,
          }))}
          onChange={(piece) =>
            piece &&
            setScenario(scenario, "change a place of her own", {
              cast: givenSeat(site, scenario.cast, member, place, piece),
            })
          }
        />
      ))}
    </div>
  );
}
