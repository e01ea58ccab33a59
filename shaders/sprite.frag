// Every flat figure is drawn from a formula, so one draw call serves them all.
// The numbers are the order of FIGURES in src/view/stage/sprites.ts.

uniform float ceiling;

varying vec3 vCorner;
varying vec4 vPaint;
varying float vHeight;
varying vec2 vScreen;

const vec3 NAVY = vec3(0.06, 0.18, 0.28);

float roundedBox(vec2 point, float reach, float radius) {
  return length(max(abs(point) - reach + radius, 0.0)) - radius;
}

// From 1 down to 0. GLSL leaves smoothstep undefined where its edges are reversed.
float fade(float from, float to, float at) {
  return 1.0 - smoothstep(from, to, at);
}

// From the cosine of an angle. A software renderer runs every branch below, and atan is slow.
float cosOfTwelve(float cosine) {
  float three = cosine * (4.0 * cosine * cosine - 3.0);
  float six = 2.0 * three * three - 1.0;
  return 2.0 * six * six - 1.0;
}

void main() {
  vec2 point = vCorner.xy;
  int figure = int(vCorner.z + 0.5);
  float pixel = fwidth(point.x);
  float radius = length(point);
  float cover = 0.0;
  float white = 0.0;
  float dark = 0.0;

  if (figure == 0) { // shadow
    cover = vHeight > ceiling ? 0.0 : fade(0.35, 1.0, radius);
  } else if (figure == 1) { // glow
    cover = fade(0.0, 1.0, radius);
    white = cover * cover * 0.85;
  } else if (figure == 2) { // crystal
    cover = fade(-pixel, pixel, roundedBox(point, 0.8, 0.4));
    white = 0.55 * smoothstep(-0.1, 0.5, point.y - point.x);
  } else if (figure == 3) { // sparkle
    cover = fade(0.8, 1.0, sqrt(abs(point.x)) + sqrt(abs(point.y)));
    white = fade(0.0, 0.7, radius);
  } else if (figure == 4) { // ring
    float inner = smoothstep(0.55, 0.95, radius);
    cover = inner * inner * fade(0.95, 1.0, radius);
    white = smoothstep(0.86, 0.96, radius);
  } else if (figure == 5) { // beam
    float across = abs(point.y);
    cover = fade(0.3, 1.0, across) * fade(0.9, 1.0, abs(point.x));
    white = fade(0.15, 0.45, across);
  } else if (figure == 6) { // frame
    float inside = -roundedBox(point, 0.96, 0.3);
    cover = smoothstep(0.0, pixel * 1.5, inside) * mix(1.0, 0.2, smoothstep(0.08, 0.08 + pixel * 1.5, inside));
  } else if (figure == 7) { // rays
    float rays = smoothstep(-0.3, 0.6, cosOfTwelve(point.x / max(radius, 0.001)));
    cover = fade(0.45, 1.0, radius) * mix(rays, 1.0, fade(0.4, 0.8, radius));
    white = fade(0.3, 0.9, radius);
  } else if (figure == 8) { // plate: a frame with dark on both sides, to show on pale ground too
    float inside = -roundedBox(point, 1.0, 0.34);
    float edge = pixel * 1.5;
    float within = smoothstep(0.19, 0.19 + edge, inside);
    cover = smoothstep(0.0, edge, inside) * mix(1.0, 0.25, within);
    dark = smoothstep(0.04, 0.04 + edge, abs(inside - 0.095)) * mix(1.0, 0.76, within);
  } else { // thread: a beam without ends, so that many join into one line
    cover = fade(0.35, 1.0, abs(point.y));
    white = fade(0.15, 0.5, abs(point.y));
  }

  // Light dies away before the edge of the canvas can cut it off.
  cover *= 1.0 - smoothstep(0.93, 1.0, max(abs(vScreen.x), abs(vScreen.y)));
  vec3 colour = mix(mix(vPaint.rgb, vec3(1.0), white), NAVY, dark);
  gl_FragColor = vec4(colour, 1.0) * cover * vPaint.a;
}
