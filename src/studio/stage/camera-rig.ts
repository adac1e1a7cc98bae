import { MathUtils, type PerspectiveCamera, Spherical, Vector3, type Vector3Like } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { type Box, boxAround, cornersOf, grown, type Point } from "../../engine/site/geometry";
import { roomAt, type Site } from "../../engine/site/site";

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
  #framed = false;

  constructor(
    private readonly camera: PerspectiveCamera,
    /** It may be edited without the picture being framed afresh. */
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
    if (!this.#framed) this.#frame(wanted);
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
    const { x, y } = subject ?? (room && room.kind !== "corridor" ? boxAround(room.outline).centre : person);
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
    const tall = Math.tan(MathUtils.degToRad(camera.fov / 2));
    const wide = tall * camera.aspect;
    controls.target.copy(closeUp ?? { x: centre.x, y: 0, z: centre.y });
    const right = new Vector3(0, 1, 0).cross(back).normalize();
    const up = back.clone().cross(right);
    const toFit = cornersOf(this.#bounds).flatMap(({ x, y }) =>
      [0, this.mode === "plan" ? 0 : 2.4].map((height) => {
        const corner = new Vector3(x, height, y).sub(controls.target);
        return (
          corner.dot(back) +
          1.05 * Math.max(Math.abs(corner.dot(right)) / wide, Math.abs(corner.dot(up)) / tall)
        );
      }),
    );
    const metres = closeUp ? CLOSE_UP_METRES / 2 / Math.min(wide, tall * 1.25) : Math.max(...toFit);
    camera.position.copy(controls.target).addScaledVector(back, metres);
    controls.update();
    this.#framed = true;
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
