import type { Picture } from "../../site/site";
import type { Project } from "./project";

/** The pictures that its plans are traced over, each once. */
export function picturesOf({ sites }: Project): Picture[] {
  const pictures = sites.flatMap(({ picture }) => picture ?? []);
  return [...new Map(pictures.map((picture) => [picture.hash, picture])).values()];
}
