import { Canvas } from "@react-three/fiber";
import { Map as MapIcon, Orbit, UserRound } from "lucide-react";
import { type ReactElement, type ReactNode, useRef, useState } from "react";
import { middleOf } from "../../../engine/site/outlines";
import type { Site } from "../../../engine/site/site";
import { Button } from "../../controls/button";
import { Segmented } from "../../controls/fields/segmented";
import type { Playhead } from "../timeline/playhead";
import type { Actor, Stains } from "./actors/appearance";
import { BuiltScene } from "./built-scene";
import type { CameraMode } from "./camera-rig";
import { Pin, Pins, PinsContext } from "./pin";
import { PlanPlayback } from "./plan-playback";
import { graphics, pixelRatio } from "./rendering/graphics";
import type { FloorPicture } from "./scenery/floor-pictures";
import type { Patch } from "./scenery/patches";
import "./stage.css";

type Props = {
  site: Site;
  actors: Actor[];
  playhead: Playhead;
  /** The id of the actor that the follow camera stays with. */
  followed?: string;
  firstCamera?: CameraMode;
  /** Parts of the floor that light up. Keep the list stable. */
  patches?: Patch[];
  stains?: Stains;
  /** Laid over the floor. Keep the list stable. */
  floorPictures?: FloorPicture[];
  /** The light follows the playhead's time of day. */
  hasDaylight?: boolean;
  /** Said after each room's name, by its id. */
  roomNotes?: ReadonlyMap<string | undefined, string>;
  /** Beside the choice of camera. */
  tools?: ReactNode;
  /** `Pin`s, and anything else to lay over the picture. */
  children?: ReactNode;
};

const NONE: never[] = [];

const CAMERAS = [
  { value: "follow", label: "Follow", icon: UserRound },
  { value: "orbit", label: "Orbit", icon: Orbit },
  { value: "plan", label: "Plan", icon: MapIcon },
] as const;

export function Stage({
  site,
  actors,
  playhead,
  followed,
  firstCamera = "follow",
  patches = NONE,
  stains,
  floorPictures = NONE,
  hasDaylight = false,
  roomNotes,
  tools,
  children,
}: Props): ReactElement {
  const [chosen, setCamera] = useState(firstCamera);
  const [pins] = useState(() => new Pins());
  const [contextLost, setContextLost] = useState(false);
  const surface = useRef<HTMLDivElement>(null);
  const [stillCanvas, setStillCanvas] = useState<HTMLCanvasElement | null>(null);
  const camera = chosen === "follow" && followed === undefined ? "orbit" : chosen;
  const shown = { site, actors, playhead, patches, stains, floorPictures, pins };

  if (graphics() === "none" || contextLost) {
    return (
      <div className="stage">
        <div className="stage-surface">
          <PlanPlayback {...shown} />
        </div>
        <PinsContext value={pins}>{children}</PinsContext>
        <div className="stage-cameras">
          {tools}
          {contextLost ? (
            <Button size="small" icon={Orbit} onPress={() => setContextLost(false)}>
              Try 3D again
            </Button>
          ) : (
            <span className="badge">In 2D: this browser has no WebGL</span>
          )}
        </div>
      </div>
    );
  }

  return (
    <div className="stage" data-camera={camera}>
      <div
        ref={surface}
        className="stage-surface"
        role="application"
        aria-label={`${site.name} in 3D. Drag, or hold Shift and press the arrow keys, to turn it.`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys move the camera
        tabIndex={0}
      >
        {graphics() === "software" && <canvas ref={setStillCanvas} className="stage-still" />}
        <Canvas
          flat
          frameloop="demand"
          dpr={pixelRatio()}
          gl={{ antialias: graphics() === "card", stencil: true, preserveDrawingBuffer: true }}
          camera={{ fov: 26, near: 1, far: 600 }}
          onCreated={({ gl }) => {
            // Each check makes the page wait for the graphics process.
            gl.debug.checkShaderErrors = import.meta.env.DEV;
            gl.domElement.addEventListener("webglcontextlost", () => setContextLost(true));
          }}
        >
          <BuiltScene {...shown} {...{ camera, followed, hasDaylight, surface, stillCanvas }} />
        </Canvas>
      </div>
      <PinsContext value={pins}>
        {camera !== "follow" &&
          site.rooms.map(({ id, name, outline }) => {
            const { x, y } = middleOf(outline);
            return (
              <Pin key={id} anchor={{ x, y: 0, z: y }}>
                <span className="stage-room" data-filmed>
                  {name}
                  {roomNotes?.has(id) && <strong> · {roomNotes.get(id)}</strong>}
                </span>
              </Pin>
            );
          })}
        {children}
      </PinsContext>
      <div className="stage-cameras">
        {tools}
        <Segmented
          label="Camera"
          value={camera}
          options={CAMERAS.slice(followed === undefined ? 1 : 0)}
          onChange={setCamera}
        />
      </div>
    </div>
  );
}
