// Averages four neighbors' worth in one direction, keeping to the same surface.
#include "view.glsl"
#include "scene_depth.glsl"
uniform sampler2D occlusion_buffer;
uniform vec2 occlusion_texel;
uniform vec2 stride;

void main() {
    vec2 at = gl_FragCoord.xy * occlusion_texel;
    vec2 center = (2.0 * gl_FragCoord.xy - 0.5) * pixel_size;
    vec4 here = texture2D(normal_buffer, center);
    // A neighbor on the same plane has plane / dot(normal, its ray) for its depth.
    float toward = dot(here.xyz, screen_ray(center));
    float change = dot(here.xyz, screen_ray(2.0 * stride * pixel_size) - rays[0]);
    float plane = toward * here.w, tolerance = pixel_scale / (5.0 * here.w + 1e-3);
    vec4 sum = texture2D(occlusion_buffer, at);
    float depth = sum.y, total = 1.0;
    for (int i = 0; i < 4; i++) {
        float shift = float(i < 2 ? i - 2 : i - 1);
        vec4 value = texture2D(occlusion_buffer, at + shift * stride * occlusion_texel);
#if HANGAR
        vec4 there = texture2D(normal_buffer, center + 2.0 * shift * stride * pixel_size);
        float weight = saturate(1.0 - abs(there.w * (toward + shift * change) - plane) * tolerance);
        weight *= saturate(dot(there.xyz, here.xyz) * 2.0 - 0.8);
#else
        float weight = saturate(1.0 - abs(value.y * (toward + shift * change) - plane) * tolerance * 0.5);
#endif
        weight *= abs(shift) > 1.5 ? 0.5 : 1.0;
        sum += value * weight;
        total += weight;
    }
    gl_FragColor = sum / total;
#if !HANGAR
    gl_FragColor.y = depth;
#endif
}
