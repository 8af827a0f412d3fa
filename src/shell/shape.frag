#version 100
precision highp float;
uniform sampler2D Texture;
// A picture: its texture coordinates and 0. A slab: pixels from its center, and its blur.
varying vec3 place;
// A picture: how much white to mix in. A slab: half its size, its radius, and its band if that is positive.
varying vec4 form;
varying vec4 tint;

void main() {
    if (place.z > 0.0) {
        vec2 past = abs(place.xy) - form.xy + form.z;
        float depth = form.z - length(max(past, 0.0)) - min(max(past.x, past.y), 0.0);
        if (form.w > 0.0) depth = min(depth, form.w - depth);
        gl_FragColor = tint * smoothstep(-place.z, place.z, depth);
    } else {
        vec4 texel = texture2D(Texture, place.xy);
        gl_FragColor = mix(texel * tint, texel.aaaa * tint.a, form.x);
    }
}
