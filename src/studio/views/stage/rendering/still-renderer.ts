// Without a graphics card, a page that shows a WebGL canvas stands still until each frame is drawn, which for a fine
// still picture can be half a second. So a plain canvas hides the WebGL one, and each still is copied to it when ready.
import type { Camera, Scene, WebGLRenderer } from "three";

const POLL_MS = 25;
/** How long a draft stands before the fine picture is asked for. */
const REST_MS = 200;

export class StillRenderer {
  /** Stills are asked for faster than they can be drawn, as when the timeline or the camera is dragged. */
  isRushed = false;
  #timer: number | undefined;
  #rest: number | undefined;
  #fence: WebGLSync | null = null;
  #isAnotherWanted = false;
  #isCompiled = false;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly stillCanvas: HTMLCanvasElement,
    private readonly redraw: () => void,
  ) {}

  /** A frame is put off while the first shaders compile or a still is being drawn, and is asked for again afterwards. */
  putsOff(scene: Scene, camera: Camera): boolean {
    if (!this.#isCompiled) {
      this.#isCompiled = true;
      this.renderer.compile(scene, camera);
      const programs = [...(this.renderer.info.programs ?? [])];
      // The first use of each shader blocks the page, so one is used at each poll.
      this.#whenDone(() => programs.pop()?.getUniforms() === undefined);
    }
    this.#isAnotherWanted = this.#timer !== undefined;
    this.isRushed ||= this.#isAnotherWanted;
    return this.#isAnotherWanted;
  }

  /** Quick frames are seen as they are drawn, since copying each would cost much of the frame rate. */
  uncover(isDraft: boolean): void {
    this.abandon();
    this.isRushed = isDraft;
    if (isDraft) this.#rest = window.setTimeout(this.redraw, REST_MS);
    this.stillCanvas.toggleAttribute("hidden", true);
  }

  /** Keeps the last quick frame in view. */
  cover(): void {
    if (this.stillCanvas.hidden) this.#copy();
  }

  #copy(): void {
    const { stillCanvas } = this;
    const { domElement: frame } = this.renderer;
    // Setting its size also clears it.
    Object.assign(stillCanvas, { hidden: false, width: frame.width, height: frame.height });
    if (frame.width * frame.height > 0) stillCanvas.getContext("2d")?.drawImage(frame, 0, 0);
  }

  /** Shows what was just rendered, once copying it will not block the page. */
  showWhenReady(onShown: () => void): void {
    const { domElement: frame } = this.renderer;
    const { width, height } = frame;
    this.isRushed = false;
    this.#whenDone(() => {
      // A change of size has wiped it.
      if (frame.width !== width || frame.height !== height) this.#isAnotherWanted = true;
      else {
        this.#copy();
        onShown();
      }
      return true;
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

  /** Once the graphics process has caught up, calls `finish` at each poll until it says that it has. */
  #whenDone(finish: () => boolean): void {
    const gl = this.#gl;
    this.abandon();
    this.#fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    this.#timer = window.setInterval(() => {
      if (this.#fence && gl.getSyncParameter(this.#fence, gl.SYNC_STATUS) === gl.UNSIGNALED) return;
      if (!finish()) return;
      this.abandon();
      if (this.#isAnotherWanted) this.redraw();
    }, POLL_MS);
  }
}
