#version 100
precision highp float;
uniform sampler2D Texture;
varying vec3 place;

void main() {
    gl_FragColor = texture2D(Texture, place.xy);
}
