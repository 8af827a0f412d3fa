#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
uniform vec2 Size;
varying vec3 place;
varying vec4 form;
varying vec4 tint;

void main() {
    gl_Position = vec4(position.xy / Size * vec2(2, -2) + vec2(-1, 1), 0, 1);
    place = vec3(texcoord, position.z);
    form = normal;
    tint = vec4(color0.rgb / 255.0, 1) * color0.a / 255.0;
}
