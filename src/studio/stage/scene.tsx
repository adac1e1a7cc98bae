import { useFrame, useThree } from "@react-three/fiber";
import { type ReactElement, type RefObject, useEffect, useMemo, useRef } from "react";
import { type PerspectiveCamera, Vector3 } from "three";
import type { Site } from "../../engine/site/site";
import type { Playhead } from "../timeline/playhead";
import type { Actor } from "./appearance";
import { type CameraMode, CameraRig } from "./camera-rig";
import { dispose } from "./dispose";
import { Ball } from "./figures/ball";
import { Dog } from "./figures/dog";
import type { Performer } from "./figures/performer";
import { Puppet } from "./figures/puppet";
import { SKY, SUN } from "./light";
import type { Pins } from "./pin";
import { type Patch, Patches } from "./scenery/patches";
import { buildScenery } from "./scenery/scenery";

type Props = {
  site: Site;
  actors: Actor[];
  playhead: Playhead;
  camera: CameraMode;
  followed: string | undefined;
  patches: Patch[];
  pins: Pins;
  surface: RefObject<HTMLElement | null>;
};

const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

function performerFor(figure: Actor["figure"], number: number): Performer {
  if (figure === "ball") return new Ball();
  return figure === "dog" ? new Dog() : new Puppet(figure, number);
}

/** What is inside the canvas. It draws only when something has changed, and moves things without React. */
export function Scene({
  site,
  actors,
  playhead,
  camera: mode,
  followed,
  patches,
  pins,
  surface,
}: Props): ReactElement {
  const camera = useThree((three) => three.camera) as PerspectiveCamera;
  const invalidate = useThree((three) => three.invalidate);
  const { width, height } = useThree((three) => three.size);
  const scenery = useMemo(() => buildScenery(site), [site]);
  const glow = useMemo(() => new Patches(patches), [patches]);
  const figures = actors.map(({ figure }) => figure).join();
  const puppets = useMemo(
    () =>
      (figures ? figures.split(",") : []).map((figure, index) =>
        performerFor(figure as Actor["figure"], index),
      ),
    [figures],
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: a stage of a new size is framed afresh
  const rig = useMemo(() => new CameraRig(camera, site, mode), [camera, site, mode, width, height]);

  useEffect(() => () => dispose(scenery.root), [scenery]);
  useEffect(() => () => dispose(glow.root), [glow]);
  useEffect(() => () => puppets.forEach(({ root }) => void dispose(root)), [puppets]);
  useEffect(() => playhead.subscribe(() => invalidate()), [playhead, invalidate]);
  useEffect(() => pins.onChange(() => invalidate()), [pins, invalidate]);
  useEffect(() => invalidate());
  useEffect(() => {
    const { controls } = rig;
    if (!surface.current) return;
    controls.connect(surface.current);
    controls.listenToKeyEvents(surface.current);
    controls.addEventListener("change", () => invalidate());
    return () => controls.dispose();
  }, [rig, surface, invalidate]);

  const shown = useRef<Performer[]>(undefined);
  useFrame((_, seconds) => {
    const { atMs, playing, playedSeconds } = playhead.getState();
    const easing = (perSecond: number) =>
      lessMotion.matches ? 1 : 1 - Math.exp(-perSecond * Math.min(seconds, 0.25));
    // A paused picture depends on nothing but the trace and the time.
    const share = playing && shown.current === puppets ? easing(16) : 1;
    shown.current = puppets;
    const appearances = actors.map((actor) => actor.appearanceAt(atMs));
    puppets.forEach((puppet, index) => {
      puppet.root.visible = !appearances[index].isAway;
      puppet.show(appearances[index], playedSeconds, share);
    });

    const puppetOf = (id: string | undefined): Performer | undefined =>
      puppets[actors.findIndex((actor) => actor.id === id)];
    const lead = appearances[actors.findIndex((actor) => actor.id === followed)];
    const focus =
      mode === "follow" && lead
        ? [lead.rest?.at ?? lead.at, ...(lead.subject ? [lead.subject] : [])]
        : undefined;
    const panning = rig.track(focus, easing(playing ? 3 : 12));
    const eye = mode === "plan" ? undefined : { x: camera.position.x, y: camera.position.z };
    const cutting = scenery.walls.cutAway(eye, focus, easing(12));
    scenery.doors.swing(appearances, scenery.walls.heights, share === 1 ? 1 : easing(9));
    glow.show(atMs);
    camera.updateMatrixWorld();
    pins.place((anchor) => {
      const point = typeof anchor === "string" ? puppetOf(anchor)?.crown : anchor;
      const { x, y, z } = new Vector3().copy(point ?? camera.position).project(camera);
      return Math.abs(z) < 1 ? [((1 + x) * width) / 2, ((1 - y) * height) / 2] : undefined;
    });
    if (panning || cutting) invalidate();
  });

  return (
    <>
      <hemisphereLight args={[SKY.above, SKY.below, SKY.intensity]} />
      <directionalLight color={SUN.colour} intensity={SUN.intensity} position={SUN.from} />
      <primitive object={scenery.root} />
      <primitive object={glow.root} />
      {puppets.map(({ root }) => (
        <primitive key={root.uuid} object={root} />
      ))}
    </>
  );
}
