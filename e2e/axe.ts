import AxeBuilder from "@axe-core/playwright";

/** Axe for a page with no frames, which needs only one pass. */
export const axe = (page) =>
  new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });

/** A theme changes only colours, so the second theme of a screen needs only these rules. */
export const axeOnColours = (page) => axe(page).withRules(["color-contrast", "link-in-text-block"]);

export async function seriousFindings(scan) {
  return (await scan.analyze()).violations.flatMap(({ id, impact, nodes }) =>
    impact === "serious" || impact === "critical" ? nodes.map(({ html }) => `${id}: ${html}`) : [],
  );
}
