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

/** Null if the browser offers no WebGL 2. A new context can be lost already, as on iOS, and the next may not be. */
function openContext(): Context | 'lost' | null {
  const smooth = open(true);
  if (!smooth) return null;
  if (smooth.isContextLost()) return 'lost';
  if (!SOFTWARE_RENDERERS.test(rendererName(smooth))) return { gl: smooth, hasGpu: true };
  // Antialiasing is fixed when a context is made, so doing without takes a second one.
  const plain = open(false);
  return { gl: plain && !plain.isContextLost() ? plain : smooth, hasGpu: false };
}

/** The waits before each further try. A graphics driver takes a moment to restart. */
const WAITS_MS = [100, 1000, 3000, 6000];

/** Tries until `use` has had a working context, and gives what it made. Null if that never happens. */
export async function retryContext<T>(use: (context: Context) => T): Promise<T | null> {
  for (const wait of WAITS_MS) {
    // A frame is asked for because none comes while the tab is hidden, and its context unwanted.
    await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), wait));
    const made = tryContext(use);
    if (made && made !== 'lost') return made;
  }
  return null;
}

/** One such try. */
export function tryContext<T>(use: (context: Context) => T): T | 'lost' | null {
  const context = openContext();
  if (!context || context === 'lost') return context;
  try {
    return use(context);
  } catch (error) {
    if (context.gl.isContextLost()) return 'lost';
    throw error;
  }
}
