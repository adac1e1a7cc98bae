import { type ReactElement, useMemo, useState } from "react";
import { kitChanges } from "../../../engine/kit";
import type { Task } from "../../../engine/model/task";
import type { CastMember, Scenario } from "../../../engine/simulation/scenario/scenario";
import { ownFurnitureOf } from "../../../engine/simulation/space/ground";
import { spotOn, spotsFor } from "../../../engine/simulation/space/wayfinder";
import type { Site } from "../../../engine/site/site";
import type { Spot } from "../../../engine/site/spots";
import { posedAt } from "../../views/stage/actors/actors";
import type { Actor } from "../../views/stage/actors/appearance";
import { Caption } from "../../views/stage/caption";
import { Pin } from "../../views/stage/pin";
import { Stage } from "../../views/stage/stage";
import { createPlayhead } from "../../views/timeline/playhead";

type Props = { site: Site; spots: Spot[]; scenario: Scenario; member: CastMember; task: Task | undefined };

/** The site, with one of the cast holding the pose of one task at its place. */
export function TaskPreview({ site, spots, scenario, member, task }: Props): ReactElement {
  const [playhead] = useState(createPlayhead);
  const actors = useMemo(() => {
    const pieceOf = (id: string) =>
      site.furniture.find((piece) => piece.id === scenario.objects.find((object) => object.id === id)?.at);
    const spotFor = (place: string): Spot | undefined =>
      spots[
        spotsFor(
          site,
          spots,
          place,
          ownFurnitureOf(member, site).get(place) ?? pieceOf(member.subjects[0]),
        ).flat()[0]
      ];
    // She is shown with what the task leaves on her and in her hands.
    const changes = task ? kitChanges(task.staging).filter(({ value }) => value) : [];
    const kitOf = (id: string) =>
      changes.flatMap(({ of, attribute }) => ((of ? member.id : member.subjects[0]) === id ? attribute : []));
    const still = (
      { id, figure }: { id: string; figure?: Actor["figure"] },
      spot: Spot | undefined,
      pose: string,
    ): Actor[] =>
      figure && spot
        ? [{ id, figure, appearanceAt: () => ({ ...posedAt(spot, pose), kit: kitOf(id) }) }]
        : [];
    return [
      ...scenario.objects.flatMap((object) => {
        const piece = pieceOf(object.id);
        return still(object, piece && spotOn(site, piece), "lie");
      }),
      ...still(
        member,
        spotFor(task?.staging.place ?? "room") ?? spotFor("room") ?? spots[0],
        task?.staging.pose ?? "stand",
      ),
    ];
  }, [site, spots, scenario, member, task]);

  return (
    <Stage site={site} actors={actors} playhead={playhead} followed={member.id}>
      {task && (
        <Pin anchor={member.id} kind="caption">
          <Caption task={task} />
        </Pin>
      )}
    </Stage>
  );
}
