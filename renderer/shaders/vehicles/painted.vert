#include "vehicles/bones.glsl"

uniform sampler2D materials;
uniform float material_step;
uniform vec3 gear;  // its first bone, and where along the hull the tracks turn: at the front and at the rear
uniform float shining;

const float WIRE_RADIUS = 0.0045;

attribute vec3 normal;
attribute vec3 creases;

#if !SHADOW_PASS
varying vec4 v_rest;     // position in the rest pose; height above the ground
varying vec4 v_world;    // position from the eye; how much dust it holds
varying vec4 v_normal;   // in the world; 1 if its edges are welded, -1 on a track's steel, and under that the glow of a lamp
varying vec4 v_rest_normal;  // and 1 if it turns with the turret, or -1 in the running gear
varying vec4 v_creases;  // and the piece's own shade, about zero
varying vec4 v_color;    // its own; whether the paint replaces that
varying vec4 v_finish;   // roughness, metalness, grain, chips
#endif

void main() {
    mat4 rows = bone_rows();
    vec4 world = vec4(position, 1.0) * rows;
#if !SHADOW_PASS
    float row = (tags.y + 0.5) * material_step;
    vec4 more = texture2DLod(materials, vec2(0.83, row), 0.0);
    v_color = texture2DLod(materials, vec2(0.17, row), 0.0);
    v_finish = texture2DLod(materials, vec2(0.5, row), 0.0);
    // What goes round keeps its own mud, and no two wheels or links have the same.
    bool running = tags.x >= gear.x;
    float own = fract(tags.z * 0.618034 + (running ? tags.x * 0.754878 : 0.0) + 0.5) - 0.5;
    v_rest = vec4(position, running ? 0.62 + 0.55 * (fract(tags.x * 0.381966) - 0.5) : height_of(world));
    v_world = vec4(world.xyz - eye, more.x);
    v_normal = vec4((vec4(normal, 0.0) * rows).xyz, min(more.y, step(tags.z, 0.5)) - shining * more.w);
    v_rest_normal = vec4(normal, running ? -1.0 : tags.w);
    v_creases = vec4(creases, own);
    world.xyz += v_normal.xyz * more.z * max(0.0, 0.58 * length(v_world.xyz) / pixel_scale - WIRE_RADIUS);
#endif
    gl_Position = clip_from_world * world;
}
