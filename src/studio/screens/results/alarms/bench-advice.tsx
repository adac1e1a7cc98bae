// The usual reasons why the bench has misses, where they apply, each with what to do about it.

import type { ReactNode } from "react";
import { catchesIn, isFall, isFallThat, missedOf } from "../../../../engine/experiments/trials/tally";
import type { Outcome } from "../../../../engine/monitoring/score";
import { isPet } from "../../../../engine/simulation/home/household";
import type { HomeScenario } from "../../../../engine/simulation/scenario/scenario";
import { feelsPets } from "../../../../engine/site/sensor";
import { layoutOf } from "../../../../engine/site/sensors/layouts";
import type { Site } from "../../../../engine/site/site";
import { Button } from "../../../controls/button";
import { Notice } from "../../../controls/notice";
import { openSite } from "../../../state/project/site-part";
import type { Bench } from "../findings/bench-columns";
import { showAlarmsPart } from "./part";

type Props = Bench & { scenario: HomeScenario; site: Site };

function Advice({
  action,
  onPress,
  children,
}: {
  action: string;
  onPress(): void;
  children: ReactNode;
}): ReactNode {
  const button = (
    <Button size="small" onPress={onPress}>
      {action}
    </Button>
  );
  return <Notice actions={button}>{children}</Notice>;
}

export function BenchAdvice({ fitted: { tallies, at }, scenario, site }: Props): ReactNode {
  const missesMost = (counts: (outcome: Outcome) => boolean) =>
    catchesIn(tallies, at, counts).share.mean < 0.5;
  const { sensors } = layoutOf(site, scenario.layout);
  const exposed = sensors.filter(({ kind, isPetImmune }) => feelsPets(kind) && !isPetImmune).length;
  const forRules = [
    missesMost(isFallThat("stirs")) &&
      sensors.some(({ kind }) => kind === "presence") &&
      "Someone who stirs on the floor keeps a presence sensor firing, but a rule on a long stay in that room can notice her.",
    missesMost(({ goesOut }) => !!goesOut) &&
      "To catch her going out at night, add a rule on the front door.",
  ].filter(Boolean);
  return (
    <>
      {scenario.cast.some(isPet) && exposed > 0 && missedOf(catchesIn(tallies, at, isFall)) > 0 && (
        <Advice action="See the sensors" onPress={() => openSite("sensors")}>
          A pet can set off {exposed} of these sensors, and the monitor then takes her to be up and about.
          Pet-immune ones would help.
        </Advice>
      )}
      {forRules.length > 0 && (
        <Advice action="See the rules" onPress={() => showAlarmsPart("rules")}>
          {forRules.join(" ")}
        </Advice>
      )}
    </>
  );
}
