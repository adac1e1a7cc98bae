// Runs in the page before the studio does, and counts WebGL frames, their draw calls and React's commits.
const counts = { frames: 0, calls: 0, mostCalls: 0, commits: 0 };

function before(name, count) {
  const original = WebGL2RenderingContext.prototype[name];
  WebGL2RenderingContext.prototype[name] = function (...values) {
    count();
    return original.apply(this, values);
  };
}

let isDrawing = false;
let onFrame;

/** A frame is all that is drawn before the page's script next comes to rest. */
function countCall() {
  if (!isDrawing) {
    Object.assign(counts, { frames: counts.frames + 1, calls: 0 });
    isDrawing = true;
    queueMicrotask(() => {
      isDrawing = false;
      onFrame?.();
    });
  }
  counts.mostCalls = Math.max(counts.mostCalls, ++counts.calls);
}

for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"])
  before(name, countCall);

window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
  supportsFiber: true,
  inject: () => 1,
  onCommitFiberRoot: () => counts.commits++,
};

window.countFor = async (ms) => {
  Object.assign(counts, { frames: 0, mostCalls: 0, commits: 0 });
  const began = performance.now();
  await new Promise((resolve) => setTimeout(resolve, ms));
  return { ...counts, seconds: (performance.now() - began) / 1000 };
};

/** Moves a slider to places all along it. It lets each be drawn, and then rests. */
window.seekAlong = async (slider, seeks, restMs = 0) => {
  for (let seek = 1; seek <= seeks; seek++) {
    slider.valueAsNumber = ((seek * 0.618034) % 1) * Number(slider.max);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((resolve) => {
      onFrame = () => setTimeout(resolve, restMs);
    });
  }
};
