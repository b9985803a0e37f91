#include "vehicles/dirt.glsl"

attribute vec4 place;   // in the world, and the height over the ground
attribute vec4 facing;  // the normal, and how much dust it holds
attribute vec4 tint;    // the color of its paint or its material, and how charred it is
attribute float worn;

varying vec3 v_albedo;
varying vec3 v_normal;

void main() {
    v_albedo = roughly_soiled(tint.rgb, dustiness(place.w, 0.5, 0.0, worn) * facing.w, tint.a, 0.06);
    v_albedo = mix(v_albedo, SNOW, 0.4 * snow_cover * (1.0 - tint.a) * saturate(8.0 * facing.z - 7.0));
    v_normal = facing.xyz;
    gl_Position = clip_from_world * vec4(place.xyz, 1.0);
}
