import { type ReactElement, useEffect, useMemo, useState } from "react";
import type { Site } from "../../../../engine/site/site";
import { boundsOf } from "../../../views/plan/plan-drawing";
import type { Actor } from "../../../views/stage/actors/appearance";
import { Stage } from "../../../views/stage/stage";
import { createPlayhead } from "../../../views/timeline/playhead";
import { usePlanEditor } from "./editor-state";

const NOBODY: Actor[] = [];

/** Building the 3D takes longer than a frame, so it waits for the pointer or the keys to rest. */
const REST_MS = 120;

/** The site in 3D, with whatever is being drawn or dragged. */
export function LiveModel({ site }: { site: Site }): ReactElement {
  const [playhead] = useState(createPlayhead);
  const wanted = usePlanEditor((state) => state.draft?.edit?.site) ?? site;
  const [shown, setShown] = useState(site);
  useEffect(() => {
    const timer = setTimeout(() => setShown(wanted), REST_MS);
    return () => clearTimeout(timer);
  }, [wanted]);
  return useMemo(() => {
    // The stage frames a site afresh when its id changes, which it should here whenever the building grows or shrinks.
    const { width, depth } = boundsOf(shown);
    const framed = { ...shown, id: `${Math.round(width / 2)} by ${Math.round(depth / 2)}` };
    return <Stage site={framed} actors={NOBODY} playhead={playhead} firstCamera="orbit" />;
  }, [shown, playhead]);
}
