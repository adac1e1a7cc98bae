import { createProjectState } from "./project-state";
import { showTab } from "./view";

type Part = "plan" | "places" | "sensors" | "household";

/** Which part of the Site screen is on show. */
export const useSitePart = createProjectState<{ part: Part }>({ part: "plan" });

export function showSitePart(part: Part): void {
  useSitePart.setState({ part });
}

export function openSite(part: Part): void {
  showSitePart(part);
  showTab("Site");
}
