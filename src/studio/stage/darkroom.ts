// Without a graphics card, a page that shows a WebGL canvas stands still until each frame is drawn, which for a fine
// still picture can be half a second. So stills are drawn under a print, and copied to it when they are ready.
import type { Camera, Scene, WebGLRenderer } from "three";

const POLL_MS = 12;
/** How long a draft stands before the fine picture is asked for. */
const REST_MS = 200;

export class Darkroom {
  /** Stills are asked for faster than they develop, as when the timeline or the camera is dragged. */
  isRushed = false;
  #timer: number | undefined;
  #rest: number | undefined;
  #fence: WebGLSync | null = null;
  #isAnotherWanted = false;
  #isCompiled = false;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly print: HTMLCanvasElement,
    private readonly redraw: () => void,
  ) {}

  /** A frame is put off while the first shaders compile or a picture develops, and is asked for again afterwards. */
  putsOff(scene: Scene, camera: Camera): boolean {
    // The last frame of playing stays in view.
    if (this.print.hidden) this.#copy();
    if (!this.#isCompiled) {
      this.#isCompiled = true;
      this.renderer.compile(scene, camera);
      this.#whenDone();
    }
    this.#isAnotherWanted = this.#timer !== undefined;
    this.isRushed ||= this.#isAnotherWanted;
    return this.#isAnotherWanted;
  }

  /** While playing, frames are seen as they are drawn: copying each would cost much of the frame rate. */
  uncover(): void {
    this.abandon();
    this.isRushed = false;
    this.print.toggleAttribute("hidden", true);
  }

  #copy(): void {
    const { print } = this;
    const { domElement: frame } = this.renderer;
    const { width, height } = frame;
    print.toggleAttribute("hidden", false);
    if (print.width !== width || print.height !== height) Object.assign(print, { width, height });
    const pen = print.getContext("2d") as CanvasRenderingContext2D;
    pen.globalCompositeOperation = "copy";
    if (width * height > 0) pen.drawImage(frame, 0, 0);
  }

  /** Shows what was just rendered once that costs no wait. A draft is followed by a request for a fine picture. */
  develop(onShown: () => void, isDraft: boolean): void {
    const { domElement: frame } = this.renderer;
    const { width, height } = frame;
    this.isRushed = isDraft;
    this.#whenDone(() => {
      // A change of size has wiped it.
      if (frame.width !== width || frame.height !== height) return this.redraw();
      this.#copy();
      onShown();
      if (isDraft) this.#rest = window.setTimeout(this.redraw, REST_MS);
    });
  }

  abandon(): void {
    clearInterval(this.#timer);
    clearTimeout(this.#rest);
    this.#timer = undefined;
    this.#gl.deleteSync(this.#fence);
    this.#fence = null;
  }

  get #gl(): WebGL2RenderingContext {
    return this.renderer.getContext() as WebGL2RenderingContext;
  }

  #whenDone(then?: () => void): void {
    const gl = this.#gl;
    this.abandon();
    this.#fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    this.#timer = window.setInterval(() => {
      if (this.#fence && gl.getSyncParameter(this.#fence, gl.SYNC_STATUS) === gl.UNSIGNALED) return;
      this.abandon();
      then?.();
      if (this.#isAnotherWanted) this.redraw();
    }, POLL_MS);
  }
}
