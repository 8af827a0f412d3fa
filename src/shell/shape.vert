#version 100
// The position in pixels. Then a picture's texture coordinates, or a slab's pixels from its center.
attribute vec4 corner;
// A picture: how much white to mix in, and a radius of -1. A slab: half its size, its radius, and its band or minus its blur.
attribute vec4 style;
attribute vec4 color;
uniform vec2 Size;
varying vec3 place;
varying vec4 form;
varying vec4 tint;

void main() {
    gl_Position = vec4(corner.xy / Size * vec2(2, -2) + vec2(-1, 1), 0, 1);
    float blur = style.w < 0.0 ? -style.w : 0.5;
    place = vec3(corner.zw, style.z < 0.0 ? 0.0 : blur);
    form = style;
    tint = vec4(color.rgb / 255.0, 1) * color.a / 255.0;
}
