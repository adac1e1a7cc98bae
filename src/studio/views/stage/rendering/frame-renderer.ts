import type { Camera, Scene, WebGLRenderer } from "three";
import { showDetail } from "../meshes/detail";
import { pixelRatio } from "./graphics";
import type { Quality } from "./quality";
import { SceneryCache, type SplitScene } from "./scenery-cache";
import { StillRenderer } from "./still-renderer";

export type Frame = SplitScene & {
  scene: Scene;
  camera: Camera;
  /** Frames of a clip are all drawn finely, however long they take. */
  pace: "still" | "playing" | "filming";
  quality: Quality;
  atMs: number;
  /** From close by, rough forms would be noticed. From afar, fine figures would not. */
  range: "close" | "middle" | "far";
  /** Called when the frame comes into view. */
  onShown: () => void;
};

/** The quality of a still while stills are asked for faster than they can be drawn. */
const DRAFT = 0.4;

/** Puts frames on the screen, each as finely as there is time for. */
export class FrameRenderer {
  readonly #stills: StillRenderer | undefined;
  readonly #scenery: SceneryCache | undefined;
  #moment: string | undefined;

  /** `stillCanvas` is the canvas that shows finished stills, and is given only when there is no graphics card. */
  constructor(
    private readonly renderer: WebGLRenderer,
    stillCanvas: HTMLCanvasElement | null,
    redraw: () => void,
  ) {
    if (!stillCanvas) return;
    this.#stills = new StillRenderer(renderer, stillCanvas, redraw);
    this.#scenery = new SceneryCache(renderer);
  }

  /** Whether stills are too slow to animate the camera with. */
  get isSlow(): boolean {
    return this.#stills !== undefined;
  }

  /** A still that is put off is asked for again. */
  putsOff(scene: Scene, camera: Camera): boolean {
    return this.#stills?.putsOff(scene, camera) ?? false;
  }

  show({ scene, camera, pace, quality, atMs, range, onShown, fixed, moving, look }: Frame): void {
    const { renderer } = this;
    const view = [camera.matrixWorld, camera.projectionMatrix].flatMap(({ elements }) => elements).join();
    const moment = `${atMs} ${view}`;
    // The first frame is never a draft: it is slow at any size.
    const hasMoved = moment !== (this.#moment ?? moment);
    this.#moment = moment;
    const isDraft = pace === "still" && hasMoved && !!this.#stills?.isRushed;

    const stills = pace === "still" && !isDraft ? this.#stills : undefined;
    stills?.cover();

    const level = isDraft ? DRAFT : pace === "playing" ? quality.level : undefined;
    if (renderer.getPixelRatio() !== pixelRatio(level)) renderer.setPixelRatio(pixelRatio(level));
    const isRough = range !== "close" && (isDraft || (pace === "playing" && quality.isStrained));
    const areFiguresRough = isRough || (range === "far" && pace === "playing" && this.isSlow);
    for (const root of fixed) showDetail(root, isRough);
    for (const root of moving) showDetail(root, areFiguresRough);

    const render = () => renderer.render(scene, camera);
    if (this.#scenery && !stills) {
      const ids = fixed.map(({ id }) => id);
      this.#scenery.draw(render, { fixed, moving, look: `${ids} ${isRough} ${view} ${look}` });
    } else render();

    if (stills) stills.showWhenReady(onShown);
    else {
      onShown();
      this.#stills?.uncover(isDraft);
    }
  }

  stop(): void {
    this.#stills?.abandon();
  }
}
