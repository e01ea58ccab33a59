// Boiled sugar without an environment map, cheap enough for software rendering.

uniform int pattern;   // 0 pulled streaks, 1 spiral, 2 pinwheel, 3 plain gloss, 4 matt
uniform float ceiling; // new taffies are hidden until they fall below this height

varying vec3 vNormal;
varying vec3 vLocal;
varying vec4 vTint;
varying vec4 vShade;
varying vec2 vStripe;
varying float vHeight;

const float TURN = 6.2831853;
const vec3 KEY_LIGHT = vec3(-0.42, 0.62, 0.66);
const vec3 KEY_GLINT = vec3(-0.31, 0.43, 0.848);
const vec3 FILL_GLINT = vec3(0.62, -0.35, 0.70);
const vec3 CREAM = vec3(1.0, 0.985, 0.95);

// 1 within `width` of each whole number, with an edge one pixel wide.
float band(float along, float width, float pixel) {
  float away = abs(fract(along + 0.5) - 0.5);
  return 1.0 - smoothstep(width - pixel, width + pixel, away);
}

vec3 lobeColour(float lobe) {
  if (lobe < 1.0) return vec3(1.0, 0.2, 0.36);
  if (lobe < 2.0) return vec3(1.0, 0.56, 0.1);
  if (lobe < 3.0) return vec3(1.0, 0.88, 0.22);
  if (lobe < 4.0) return vec3(0.18, 0.85, 0.5);
  if (lobe < 5.0) return vec3(0.18, 0.62, 1.0);
  return vec3(0.72, 0.4, 1.0);
}

void main() {
  float pixel = fwidth(vLocal.x) + fwidth(vLocal.y);
  vec3 normal = normalize(vNormal);

  vec3 tint = vTint.rgb;
  vec3 shade = vShade.rgb;
  float cream = 0.0;

  if (pattern == 0) {
    float along = (vLocal.x * 0.8 - vLocal.y * 0.6 + vLocal.y * vLocal.y * 0.7 + vLocal.z * 0.5) * 3.6;
    cream = 0.15 * band(along, 0.13, 0.09) + 0.08 * band(along + 0.33, 0.03, 0.04);
  } else if (pattern < 3) {
    float radius = length(vLocal.xy);
    float angle = atan(vLocal.y, vLocal.x) / TURN;
    float edge = pixel * (2.0 + 0.15 / (radius + 0.02));
    if (pattern == 1) {
      cream = 0.62 * band(angle * 2.0 + radius * 4.4, 0.17, edge * 1.3);
    } else {
      float lobe = (angle + radius * 0.55) * 6.0;
      tint = lobeColour(mod(lobe, 6.0));
      shade = tint * tint * 0.7;
      cream = band(lobe, 0.035 + 0.008 / (radius + 0.01), edge * 2.0);
    }
  }

  if (vStripe.y > 0.0) {
    cream = band(vStripe.x * 4.7, 0.23, pixel * 2.2);
    // A pale colour is deepened, or its stripes would not show in greyscale.
    tint = mix(tint, shade, 0.5 * smoothstep(0.7, 0.88, tint.g));
  }
  tint = mix(tint, CREAM, cream);
  shade = mix(shade, mix(shade, CREAM, 0.62), cream);

  // Light wraps past the terminator, as it does in anything translucent.
  float facing = dot(normal, KEY_LIGHT);
  vec3 colour = mix(shade, tint, smoothstep(-0.3, 0.78, facing));
  colour *= 1.0 + 0.16 * smoothstep(0.5, 1.0, facing);

  // What enters at the upper left comes out at the lower right.
  float grazing = 1.0 - max(normal.z, 0.0);
  float through = smoothstep(0.25, 0.95, dot(normal.xy, vec2(0.5, -0.866))) * grazing;
  colour = min(mix(colour, tint * 1.15 + 0.17, min(1.0, through * 1.3)), 1.0);

  float key = dot(normal, KEY_GLINT);
  float glint = 0.82 * smoothstep(0.968, 0.986, key) + 0.15 * smoothstep(0.88, 1.0, key);
  glint += 0.24 * smoothstep(0.972, 0.992, dot(normal, FILL_GLINT));
  if (pattern == 4) glint *= 0.25;
  colour = mix(colour, vec3(1.0), min(1.0, glint + vTint.a));

  gl_FragColor = vec4(colour, 1.0) * vShade.a * step(vHeight, ceiling);
}
