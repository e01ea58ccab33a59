attribute vec3 corner; // place within the quad from -1 to 1, and which figure it shows
attribute vec4 paint;

varying vec3 vCorner;
varying vec4 vPaint;
varying float vHeight;
varying vec2 vScreen;

void main() {
  vCorner = corner;
  vPaint = paint;
  vHeight = position.y;
  gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
  vScreen = gl_Position.xy / gl_Position.w;
}
