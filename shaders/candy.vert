// Shared by every solid: taffies, their wrappers and the pieces of Tic-Tac-Toe.

attribute mat4 placing; // from the mesh's own space to the scene
attribute vec4 tint;    // colour, and how far it has flashed to white
attribute vec4 shade;   // colour in shadow, and opacity
attribute vec2 stripe;  // direction across the stripes, in the mesh's own space; zero for none

varying vec3 vNormal;
varying vec3 vLocal;
varying vec4 vTint;
varying vec4 vShade;
varying vec2 vStripe;
varying float vHeight;

void main() {
  vec4 world = placing * vec4(position, 1.0);
  vNormal = mat3(placing) * normal;
  vLocal = position;
  vTint = tint;
  vShade = shade;
  // Bowing the stripes toward the middle makes them wrap round the shape rather than lie on it.
  vStripe = vec2(dot(stripe, position.xy) * (1.0 - 0.5 * abs(position.z)), dot(stripe, stripe));
  vHeight = world.y;
  gl_Position = projectionMatrix * viewMatrix * world;
}
