import AxeBuilder from "@axe-core/playwright";

/** Axe for a page with no frames, which needs only one pass. */
export const axe = (page) =>
  new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });

export async function seriousFindings(scan) {
  return (await scan.analyze()).violations.flatMap(({ id, impact, nodes }) =>
    impact === "serious" || impact === "critical" ? nodes.map(({ html }) => `${id}: ${html}`) : [],
  );
}
