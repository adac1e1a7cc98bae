import { type ReactElement, useEffect, useId, useMemo, useRef, useState } from "react";
import type { Model } from "../../../engine/model/model";
import type { Scenario } from "../../../engine/simulation/scenario";
import { type Part, pointsOf } from "../../../engine/site/edit/parts";
import { cornersOn } from "../../../engine/site/edit/snapping";
import { boxAround } from "../../../engine/site/geometry";
import { between, shifted } from "../../../engine/site/segments";
import { layoutOf } from "../../../engine/site/sensors/layouts";
import type { Site } from "../../../engine/site/site";
import { TextField } from "../../controls/text-field";
import { useViewport } from "../../plan/use-viewport";
import type { Actor } from "../../stage/appearance";
import { Stage } from "../../stage/stage";
import { createPlayhead } from "../../timeline/playhead";
import { commitSite } from "../commit-site";
import { Canvas } from "./canvas";
import { Checks, useFaults } from "./checks";
import { select, useEditor } from "./editor-state";
import { type Desk, Gestures } from "./gestures";
import { Inspector } from "./inspector";
import { Palette } from "./palette";
import { PictureFields, ScaleDialog, usePictureUrl } from "./picture";
import { Hint, Toolbar, ZoomControls } from "./toolbar";
import "./editor.css";

const NOBODY: Actor[] = [];
const MARGIN = { x: 58, y: 90 };

/** Building the 3D takes longer than a frame, so during a drag it waits for the pointer to rest. */
const REST_MS = 90;

function extentOf(site: Site) {
  const { picture } = site;
  const frame = picture ? [picture.at, shifted(picture.at, { x: picture.width, y: picture.depth })] : [];
  return boxAround([...cornersOn(site), ...frame]);
}

function LiveModel({ site }: { site: Site }): ReactElement {
  const [playhead] = useState(createPlayhead);
  const wanted = useEditor((state) => state.draft?.edit?.site) ?? site;
  const [shown, setShown] = useState(site);
  useEffect(() => {
    const timer = setTimeout(() => setShown(wanted), wanted === site ? 0 : REST_MS);
    return () => clearTimeout(timer);
  }, [wanted, site]);
  return useMemo(() => {
    // The stage frames a site afresh when its id changes, which it should here whenever the building grows or shrinks.
    const { width, depth } = boxAround(cornersOn(shown));
    const framed = { ...shown, id: `${Math.round(width / 2)} by ${Math.round(depth / 2)}` };
    return <Stage site={framed} actors={NOBODY} playhead={playhead} firstCamera="orbit" />;
  }, [shown, playhead]);
}

/** Give it the site's id as its key. */
export function PlanEditor({
  site,
  scenario,
  model,
}: {
  site: Site;
  scenario: Scenario;
  model: Model;
}): ReactElement {
  const svg = useRef<SVGSVGElement>(null);
  const hint = useId();
  const viewport = useViewport(svg, extentOf(site), MARGIN);
  const isWard = scenario.cast[0].figure === "nurse";
  const layout = layoutOf(site, scenario.layout).id;
  const desk: Desk = { site, layout, roomKind: isWard ? "patient-room" : "bedroom" };
  const gestures = new Gestures(desk, viewport, () => svg.current);
  const chosen = useEditor((state) => state.selection);
  const measured = useEditor((state) => state.measured);
  const selection = useMemo(
    () => chosen.filter((part) => pointsOf(site, layout, part).length > 0),
    [chosen, site, layout],
  );
  const faults = useFaults(site, scenario);
  const pictureUrl = usePictureUrl(site.picture?.hash);
  const fit = () => viewport.frame(extentOf(site));

  useEffect(() => () => select([]), []);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new or rescaled picture is framed afresh
  useEffect(fit, [site.picture?.width]);

  function reveal(part: Part): void {
    select([part]);
    const { centre } = boxAround(pointsOf(site, layout, part));
    const { x, y } = viewport.toPixels(centre);
    if (x < 0 || y < 0 || x > viewport.width || y > viewport.height)
      viewport.pan(between(viewport.centre, centre));
    svg.current?.focus();
  }

  return (
    <div className="plan-editor">
      <Palette isWard={isWard} gestures={gestures} />
      <div className="editor-sheet">
        <Toolbar roomKind={desk.roomKind} gestures={gestures} onTake={() => svg.current?.focus()} />
        <Canvas
          {...{ svg, desk, viewport, gestures, selection, hint }}
          faults={faults ?? []}
          pictureUrl={pictureUrl ?? undefined}
        />
        <ZoomControls viewport={viewport} onFit={fit} />
        <Hint id={hint} hasSelection={selection.length > 0} />
      </div>
      <aside className="editor-side" aria-label="The site">
        <LiveModel site={site} />
        <div className="editor-panels">
          <Inspector desk={desk} selection={selection}>
            <div className="editor-wide">
              <TextField
                label="Name of the site"
                value={site.name}
                onCommit={(name) =>
                  commitSite("rename the site", { ...site, name: name.trim() || site.name })
                }
              />
            </div>
            <PictureFields site={site} isMissing={pictureUrl === null} />
          </Inspector>
          <Checks {...{ site, layout, model, faults }} onShow={reveal} />
        </div>
      </aside>
      {measured && site.picture && <ScaleDialog site={site} picture={site.picture} line={measured} />}
    </div>
  );
}
