#include "vehicles/bones.glsl"

attribute vec4 in_decal;  // -1 to 1 across its box; which picture

varying vec4 v_in_decal;
varying float v_height;

void main() {
    vec4 world = vec4(position, 1.0) * bone_rows();
    v_in_decal = in_decal;
    v_height = height_of(world);
    // A little toward the eye, to win against the triangle that it repeats.
    gl_Position = clip_from_world * vec4(mix(world.xyz, eye, 0.0002), 1.0);
}
