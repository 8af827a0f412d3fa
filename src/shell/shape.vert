#version 100
// The position in pixels. Then a picture's texture coordinates, or a slab's pixels from its center.
attribute vec4 corner;
// A picture: -1, and how much white to mix in. A slab: its radius, and its band or minus its blur.
attribute vec2 style;
attribute vec4 color;
uniform vec2 Size;
varying vec3 place;
varying vec4 form;
varying vec4 tint;

void main() {
    gl_Position = vec4(corner.xy / Size * vec2(2, -2) + vec2(-1, 1), 0, 1);
    float blur = style.y < 0.0 ? -style.y : 0.5;
    place = vec3(corner.zw, style.x < 0.0 ? 0.0 : blur);
    form = style.x < 0.0 ? vec4(style.y / 255.0) : vec4(abs(corner.zw) - blur - 0.5, style);
    tint = vec4(color.rgb / 255.0, 1) * color.a / 255.0;
}
