/** When something was saved, on the user's own clock. */
export function formatMoment(moment: string | number): string {
  return new Date(moment).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}
