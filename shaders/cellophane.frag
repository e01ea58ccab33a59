// Tinted cellophane: clear in the middle, bright where it curves away, solid at its sealed ends.

uniform float ceiling;

varying vec3 vNormal;
varying vec3 vLocal;
varying vec4 vTint;
varying vec4 vShade;
varying float vHeight;

// From 1 down to 0. GLSL leaves smoothstep undefined where its edges are reversed.
float fade(float from, float to, float at) {
  return 1.0 - smoothstep(from, to, at);
}

void main() {
  if (vHeight > ceiling) discard;
  vec3 normal = normalize(vNormal);
  if (normal.z < 0.0) normal = -normal;

  float seal = smoothstep(0.36, 0.385, abs(vLocal.x));
  float rim = smoothstep(0.22, 0.7, 1.0 - normal.z);
  float lit = 0.5 + 0.5 * dot(normal, vec3(-0.42, 0.62, 0.66));
  vec3 film = mix(vTint.rgb, vec3(1.0), 0.75 * rim * lit);
  float crimp = 0.5 + 0.5 * cos(vLocal.y * 47.0);
  vec3 foil = mix(vTint.rgb, vec3(1.0), 0.05 + 0.62 * crimp);

  float slant = vLocal.y - vLocal.x * 0.75;
  float sheen = fade(0.03, 0.05, abs(slant - 0.42)) + fade(0.006, 0.018, abs(slant - 0.31));
  sheen *= 0.42 * (1.0 - seal);

  vec3 colour = mix(mix(film, foil, seal), vec3(1.0), min(1.0, sheen * 2.0 + vTint.a));
  float opacity = min(1.0, max(0.13 + 0.85 * rim, seal) + sheen);
  gl_FragColor = vec4(colour, 1.0) * opacity * vShade.a;
}
