export interface Context {
  readonly gl: WebGL2RenderingContext;
  /** False where the processor does the drawing, and antialiasing would double the frame time. */
  readonly hasGpu: boolean;
}

const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|softpipe|software|basic render/i;

const open = (antialias: boolean): WebGL2RenderingContext | null =>
  document.createElement('canvas').getContext('webgl2', { antialias, alpha: true });

function rendererName(gl: WebGL2RenderingContext): string {
  const plain = String(gl.getParameter(gl.RENDERER));
  // Chromium and Safari tell the real name only through this extension.
  const unmasked = /^webkit/i.test(plain) && gl.getExtension('WEBGL_debug_renderer_info');
  return unmasked ? String(gl.getParameter(unmasked.UNMASKED_RENDERER_WEBGL)) : plain;
}

/** Null if the browser offers no WebGL 2. */
export function openContext(): Context | null {
  const smooth = open(true);
  if (!smooth) return null;
  if (!SOFTWARE_RENDERERS.test(rendererName(smooth))) return { gl: smooth, hasGpu: true };
  // Antialiasing is fixed when a context is made, so doing without takes a second one.
  return { gl: open(false) ?? smooth, hasGpu: false };
}
