import { useFrame, useStore, useThree } from "@react-three/fiber";
import {
  type ReactElement,
  type RefObject,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import type { PerspectiveCamera } from "three";
import { HOUR_MS } from "../../../engine/calendar";
import type { Site } from "../../../engine/site/site";
import type { Playhead } from "../timeline/playhead";
import type { Actor, Stains } from "./actors/appearance";
import { type CameraMode, CameraRig, onScreen } from "./camera-rig";
import type { FigureMesh } from "./figures/figure-mesh";
import { Lighting } from "./lighting";
import { dispose } from "./meshes/dispose";
import { SKY, SUN } from "./meshes/light";
import type { Pins } from "./pin";
import { type Frame, FrameRenderer } from "./rendering/frame-renderer";
import { Quality } from "./rendering/quality";
import { floorOverlay } from "./scenery/floor-overlay";
import type { FloorPicture } from "./scenery/floor-pictures";
import { type Patch, Patches } from "./scenery/patches";
import type { Scenery } from "./scenery/scenery";

export type SceneProps = {
  site: Site;
  actors: Actor[];
  playhead: Playhead;
  camera: CameraMode;
  followed: string | undefined;
  patches: Patch[];
  stains: Stains | undefined;
  floorPictures: FloorPicture[];
  hasDaylight: boolean;
  pins: Pins;
  surface: RefObject<HTMLElement | null>;
  /** Where frames are shown, if not on the canvas that they are drawn on. */
  stillCanvas: HTMLCanvasElement | null;
};

const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

const MID_MORNING_MS = 10.5 * HOUR_MS;

const FAR_PIXELS_A_METRE = 40;

/** Given a priority, `useFrame` leaves the rendering to its callback. */
const RENDERS_ITSELF = 1;

/** What is inside the canvas. It draws only when something has changed, and moves things without React. */
export function Scene({
  site,
  actors,
  playhead,
  camera: mode,
  followed,
  patches,
  stains,
  floorPictures,
  hasDaylight,
  pins,
  surface,
  stillCanvas,
  scenery,
  figures,
}: SceneProps & { scenery: Scenery; figures: FigureMesh[] }): ReactElement {
  const camera = useThree((three) => three.camera) as PerspectiveCamera;
  const invalidate = useThree((three) => three.invalidate);
  const gl = useThree((three) => three.gl);
  const frames = useMemo(
    () => new FrameRenderer(gl, stillCanvas, () => invalidate()),
    [gl, stillCanvas, invalidate],
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: frame times differ by camera, so each is measured afresh
  const quality = useMemo(() => new Quality(), [mode]);
  const store = useStore();
  const [lighting] = useState(() => new Lighting());
  useLayoutEffect(() => {
    for (const { root } of [scenery, ...figures]) lighting.fallOn(root);
  }, [scenery, figures, lighting]);
  const overlay = useMemo(() => floorOverlay(floorPictures), [floorPictures]);
  const glow = useMemo(() => new Patches(patches), [patches]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: an edited site is not framed afresh
  const rig = useMemo(() => new CameraRig(camera, site, mode), [camera, site.id, mode]);
  rig.site = site;

  useEffect(() => () => dispose(scenery.root), [scenery]);
  useEffect(() => () => frames.stop(), [frames]);
  useEffect(() => () => dispose(overlay), [overlay]);
  useEffect(() => () => lighting.dispose(), [lighting]);
  useEffect(() => () => dispose(glow.root), [glow]);
  useEffect(() => () => figures.forEach(({ root }) => void dispose(root)), [figures]);
  useEffect(() => playhead.subscribe(() => invalidate()), [playhead, invalidate]);
  useEffect(() => pins.onChange(() => invalidate()), [pins, invalidate]);
  useEffect(() => invalidate());
  // A change of size wipes the canvas, which would be seen if the next frame were waited for.
  useEffect(
    () =>
      store.subscribe(({ size, advance }, { size: old }) => {
        const isResized = size.width !== old.width || size.height !== old.height;
        if (isResized && playhead.getState().playing) advance(performance.now());
      }),
    [store, playhead],
  );
  useEffect(() => {
    const { controls } = rig;
    if (!surface.current) return;
    controls.connect(surface.current);
    controls.listenToKeyEvents(surface.current);
    controls.addEventListener("change", () => invalidate());
    return () => controls.dispose();
  }, [rig, surface, invalidate]);

  const before = useRef<{ figures?: FigureMesh[]; pace?: Frame["pace"]; playedSeconds: number }>({
    playedSeconds: 0,
  });
  const undrawnSeconds = useRef(0);
  useFrame(({ scene, size }, delta) => {
    const { atMs, playing, playedSeconds, isFilmed, isHeld } = playhead.getState();
    const pace = isHeld || (playing && isFilmed) ? "filming" : playing ? "playing" : "still";
    undrawnSeconds.current += delta;
    if (pace === "still" && frames.putsOff(scene, camera)) return;
    const realSeconds = undrawnSeconds.current;
    undrawnSeconds.current = 0;
    if (pace === "playing" && before.current.pace === pace) quality.frame(realSeconds * 1000);
    const seconds = playing ? playedSeconds - before.current.playedSeconds : realSeconds;
    const glides = !lessMotion.matches && (playing || !frames.isSlow);
    const easing = (perSecond: number) => (glides ? 1 - Math.exp(-perSecond * Math.min(seconds, 0.25)) : 1);
    // A paused picture depends on nothing but the trace and the time.
    const share = playing && before.current.figures === figures ? easing(16) : 1;
    before.current = { figures, pace, playedSeconds };
    const appearances = actors.map((actor) => ({
      ...actor.appearanceAt(atMs),
      soil: stains?.(actor.id, atMs),
    }));
    figures.forEach((figure, index) => {
      figure.root.visible = !appearances[index].isAway;
      figure.show(appearances[index], lessMotion.matches ? 0 : playedSeconds, share);
    });

    const figureOf = (id: string | undefined): FigureMesh | undefined =>
      figures[actors.findIndex((actor) => actor.id === id)];
    const lead = appearances[actors.findIndex((actor) => actor.id === followed)];
    const focus =
      mode === "follow" && lead
        ? [lead.rest?.at ?? lead.at, ...(lead.subject ? [lead.subject] : [])]
        : undefined;
    const panning = rig.track(focus, easing(playing ? 3 : 12), lessMotion.matches);
    const eye = mode === "plan" ? undefined : { x: camera.position.x, y: camera.position.z };
    const cutting = scenery.walls.cutAway(eye, focus, easing(12));
    scenery.doors.swing(appearances, scenery.walls.heights, share === 1 ? 1 : easing(9));
    glow.show(atMs);
    const { sky, dark, look } = lighting.show(site, hasDaylight ? atMs : MID_MORNING_MS, appearances);
    scenery.walls.glass.material.color = sky;

    camera.updateMatrixWorld();
    const view = camera.clone();
    function updatePage(): void {
      const night = `rgb(22 28 54 / ${(0.92 * dark ** 2).toFixed(2)})`;
      surface.current?.style.setProperty("background-color", night);
      pins.place(size.width, (anchor) => {
        const figure = typeof anchor === "string" ? figureOf(anchor) : undefined;
        const point = typeof anchor === "string" ? (figure?.root.visible ? figure.crown : undefined) : anchor;
        return point && onScreen(point, view, size);
      });
    }
    const pixelsAMetre = onScreen(rig.controls.target, view, size)?.[2] ?? 0;
    frames.show({
      ...{ scene, camera, atMs, quality, pace },
      range: mode === "follow" ? "close" : pixelsAMetre < FAR_PIXELS_A_METRE ? "far" : "middle",
      fixed: [scenery.fixed, overlay],
      moving: [scenery.doors.mesh, glow.root, ...figures.map(({ root }) => root)],
      look: `${look} ${scenery.walls.heights}`,
      onShown: updatePage,
    });
    if ((panning || cutting) && glides) invalidate();
  }, RENDERS_ITSELF);

  return (
    <>
      <hemisphereLight args={[SKY.above, SKY.below, SKY.intensity]} />
      <directionalLight color={SUN.colour} intensity={SUN.intensity} position={SUN.from} />
      <primitive object={scenery.root} />
      <primitive object={glow.root} />
      <primitive object={overlay} />
      {figures.map(({ root }) => (
        <primitive key={root.uuid} object={root} />
      ))}
    </>
  );
}
