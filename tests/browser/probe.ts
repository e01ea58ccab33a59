/** Runs in the page before the game does, and keeps in `window.probe` what the game asks of the browser. */
export function installProbe() {
  const probe = {
    /** For each animation frame: when it began, its script time, and its draw calls. */
    frames: [],
    shadersCompiled: 0,
    /** Buffers, textures, programs and vertex arrays that have not been deleted. */
    gpuObjects: 0,
    timers: 0,
    intervals: 0,
    /** For each press or release of a pointer: how long it took, and the next frame's place in `frames`. */
    inputs: [],
  };
  window.probe = probe;

  const before = (owner, name, note) => {
    const original = owner[name];
    owner[name] = function (...args) {
      note();
      return original.apply(this, args);
    };
  };
  const gl = WebGL2RenderingContext.prototype;
  let drawCalls = 0;
  for (const name of [
    'drawArrays',
    'drawElements',
    'drawArraysInstanced',
    'drawElementsInstanced',
  ]) {
    before(gl, name, () => drawCalls++);
  }
  before(gl, 'compileShader', () => probe.shadersCompiled++);
  for (const kind of ['Buffer', 'Texture', 'Program', 'VertexArray']) {
    before(gl, `create${kind}`, () => probe.gpuObjects++);
    before(gl, `delete${kind}`, () => probe.gpuObjects--);
  }
  before(window, 'setTimeout', () => probe.timers++);
  before(window, 'setInterval', () => probe.intervals++);

  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      drawCalls = 0;
      callback(time);
      // The page around the board is updated in a microtask, which belongs to the frame too.
      queueMicrotask(() =>
        probe.frames.push({ start, script: performance.now() - start, drawCalls }),
      );
    });

  let began = 0;
  for (const type of ['pointerdown', 'pointerup']) {
    addEventListener(type, () => (began = performance.now()), true);
    addEventListener(type, () => {
      const input = { type, script: performance.now() - began, frame: probe.frames.length };
      // This comes after any frame that the game has just asked for, and so tells whether it did.
      request(() =>
        probe.inputs.push({ ...input, answered: probe.frames[input.frame]?.drawCalls > 0 }),
      );
    });
  }
}

/** Makes the page believe that its tab is hidden, or shown again. */
export function setHidden(hidden = true) {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
}
