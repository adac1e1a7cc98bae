import type { Occupation } from "../../../../engine/model/occupations";
import type { Figure } from "../../../../engine/simulation/scenario/scenario";
import type { Point } from "../../../../engine/site/geometry";
import type { Route } from "../../../../engine/site/routes";
import type { Rest } from "../../../../engine/site/spots";

/** How a figure looks at one instant. */
export type Appearance = {
  at: Point;
  facing: Point;
  /** One of the site's poses, or "sleep". */
  pose: string;
  gait?: { route: Route; metres: number; metresPerSecond: number };
  /** Metres above the floor, for something carried or thrown. */
  height?: number;
  /** What it sits or lies on. */
  rest?: Rest;
  /** Where the subject of her observation is, if it is near enough to share the picture. */
  subject?: Point;
  /** Out of the house, and so out of the picture. */
  isAway?: boolean;
  /** No light is put on for it. */
  isPet?: boolean;
  /** Where it differs from one visit to the next. */
  occupation?: Occupation;
  /** The attributes of the world that hold of her: what she wears and holds, or how a patient lies. */
  kit?: readonly string[];
  /** The colour of what is on her hands, or has been left on a patient, while that is being shown. */
  soil?: string;
};

/** Anyone on stage, as a pure function of time. */
export type Actor = { id: string; figure: Figure; appearanceAt(atMs: number): Appearance };

/** The `soil` of an actor at a time. */
export type Stains = (id: string, atMs: number) => string | undefined;
