// A photograph of a taffy, standing in for its mesh where triangles are dear.

uniform sampler2D sheet;
uniform float ceiling;

varying vec3 vCorner; // place on the sheet
varying vec4 vPaint;  // flash, shade, unused, opacity
varying float vHeight;

void main() {
  vec4 picture = texture2D(sheet, vCorner.xy);
  // Only the solid part flashes, not the shadow around it.
  picture.rgb = mix(picture.rgb, vec3(picture.a), vPaint.r * smoothstep(0.45, 1.0, picture.a));
  picture.rgb *= 1.0 - vPaint.g;
  gl_FragColor = picture * vPaint.a * step(vHeight, ceiling);
}
