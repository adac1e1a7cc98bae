import { MathUtils, type PerspectiveCamera, Spherical, Vector3, type Vector3Like } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { type Box, boxAround, cornersOf, grown, type Point } from "../../../engine/site/geometry";
import { middleOf } from "../../../engine/site/outlines";
import { roomAt, type Site } from "../../../engine/site/site";

export type CameraMode = "follow" | "orbit" | "plan";

/** From overhead, and round from the south towards the east, in radians. */
const ANGLES: Record<CameraMode, [polar: number, azimuth: number]> = {
  follow: [0.95, 0.62],
  orbit: [0.82, 0.42],
  plan: [0.001, 0],
};

/** The width of floor that the follow camera keeps in view. */
const CLOSE_UP_METRES = 6;

/** Frames the site or one person, and lets the user turn and zoom from there. */
export class CameraRig {
  readonly controls: OrbitControls;
  readonly #bounds: Box;
  /** The shape of the picture that it has framed. */
  #aspect: number | undefined;

  constructor(
    private readonly camera: PerspectiveCamera,
    /** Setting an edited site does not move the camera. */
    public site: Site,
    private readonly mode: CameraMode,
  ) {
    this.#bounds = grown(boxAround(site.rooms.flatMap((room) => room.outline)), 0.3);
    this.controls = Object.assign(new OrbitControls(camera), {
      enableRotate: mode !== "plan",
      enablePan: mode !== "follow",
      maxPolarAngle: 1.4,
      minDistance: 3,
      maxDistance: 12 * Math.max(this.#bounds.width, this.#bounds.depth),
    });
  }

  /**
   * Moves a `share` of the way towards the focus (a person, then perhaps her subject), and says whether it has further to go.
   * A camera that `cuts` stands still until she is about to leave the picture.
   */
  track(focus: Point[] | undefined, share: number, cuts: boolean): boolean {
    const { target } = this.controls;
    const wanted = focus && this.#aimAt(focus);
    if (this.#aspect === undefined) this.#frame(wanted);
    else if (this.#aspect !== this.camera.aspect) this.#refit(this.#aspect, !!wanted);
    this.#aspect = this.camera.aspect;
    if (!wanted || wanted.distanceTo(target) < (cuts ? 1.5 : 0.01)) return false;
    const step = wanted.sub(target);
    // Never so far behind, at high speed or after a seek, that she leaves the picture.
    step.multiplyScalar(Math.max(share, 1 - 1.5 / step.length()));
    target.add(step);
    this.camera.position.add(step);
    return true;
  }

  /** Drawn towards her subject, or the middle of her room, so that both stay in view and the picture stays calm. */
  #aimAt([person, subject]: Point[]): Vector3 {
    const room = roomAt(this.site, person);
    const { x, y } = subject ?? (room && room.kind !== "corridor" ? middleOf(room.outline) : person);
    const pull = new Vector3(x - person.x, 0, y - person.y).multiplyScalar(0.45).clampLength(0, 1.6);
    return pull.add({ x: person.x, y: 0.95, z: person.y });
  }

  #frame(closeUp: Vector3 | undefined): void {
    const { camera, controls } = this;
    const { centre, width, depth } = this.#bounds;
    const [polar, azimuth] = ANGLES[this.mode];
    // A long site is seen nearly side on, so that it fills the picture.
    const turn = closeUp ? 1 : Math.min(1, (1.2 * depth) / width);
    const back = new Vector3().setFromSpherical(new Spherical(1, polar, azimuth * turn));
    controls.target.copy(closeUp ?? { x: centre.x, y: 0, z: centre.y });
    const metres = this.#metresToFit(back, camera.aspect, !!closeUp);
    camera.position.copy(controls.target).addScaledVector(back, metres);
    controls.update();
  }

  /** A picture of a new shape keeps the user's angle, and shows as much as before. */
  #refit(oldAspect: number, isCloseUp: boolean): void {
    const { camera, controls } = this;
    const offset = camera.position.clone().sub(controls.target);
    const [before, now] = [oldAspect, camera.aspect].map((aspect) =>
      this.#metresToFit(offset.clone().normalize(), aspect, isCloseUp),
    );
    camera.position.copy(controls.target).addScaledVector(offset, now / before);
  }

  /** How far `back` the camera must stand to show a close-up, or the whole site. */
  #metresToFit(back: Vector3, aspect: number, isCloseUp: boolean): number {
    const tall = Math.tan(MathUtils.degToRad(this.camera.fov / 2));
    const wide = tall * aspect;
    if (isCloseUp) return CLOSE_UP_METRES / 2 / Math.min(wide, tall * 1.25);
    const { centre } = this.#bounds;
    const right = new Vector3(0, 1, 0).cross(back).normalize();
    const up = back.clone().cross(right);
    const toFit = cornersOf(this.#bounds).flatMap(({ x, y }) =>
      [0, this.mode === "plan" ? 0 : 2.4].map((height) => {
        const corner = new Vector3(x - centre.x, height, y - centre.y);
        return (
          corner.dot(back) +
          1.05 * Math.max(Math.abs(corner.dot(right)) / wide, Math.abs(corner.dot(up)) / tall)
        );
      }),
    );
    return Math.max(...toFit);
  }
}

/** Where the camera shows a point, unless it is out of the picture. */
export function onScreen(
  point: Vector3Like,
  camera: PerspectiveCamera,
  { width, height }: { width: number; height: number },
): [left: number, top: number, pixelsAMetre: number] | undefined {
  const { x, y, z } = new Vector3().copy(point).project(camera);
  if (Math.abs(z) >= 1 || Math.max(Math.abs(x), Math.abs(y)) > 1.1) return undefined;
  const pixelsAMetre = height / 2 / Math.tan(MathUtils.degToRad(camera.fov / 2));
  return [((1 + x) * width) / 2, ((1 - y) * height) / 2, pixelsAMetre / camera.position.distanceTo(point)];
}
