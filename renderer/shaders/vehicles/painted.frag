#if SHADOW_PASS
Surface surface() { return plain_surface(vec3(0.0), vec3(1.0), 1.0); }
#else
#include "noise.glsl"
#include "vehicles/dirt.glsl"
#include "vehicles/edges.glsl"
#include "vehicles/grime.glsl"

uniform sampler3D pattern;
uniform vec4 pattern_shape;  // tiles a meter, the size of a cell, the width of a coat's edge, how coats rub off
uniform vec4 coats[4];
uniform vec3 gear;
uniform vec4 soot[3];  // the middle of a stain, and one over its radius

varying vec4 v_rest;
varying vec4 v_world;
varying vec4 v_normal;
varying vec4 v_rest_normal;
varying vec4 v_creases;
varying vec4 v_color;
varying vec4 v_finish;

const vec3 PRIMER = vec3(0.032, 0.022, 0.017);
const vec3 BARE_STEEL = vec3(0.2, 0.195, 0.185);
const vec3 OIL = vec3(0.016, 0.013, 0.009);

vec3 camouflage(float raggedness, float rubbed) {
    vec3 tiles = (floor((v_rest.xyz + 0.013) * pattern_shape.x / pattern_shape.y) + 0.5) * pattern_shape.y;
    vec3 field = texture3D(pattern, tiles).rgb - 0.5;
    vec3 width = pattern_shape.z + min(fwidth(field), 0.03) * 0.5;
    vec3 cover = smoothstep(-width, width, field + raggedness * pattern_shape.z);
    cover *= 1.0 - rubbed * pattern_shape.w;
    vec3 color = mix(coats[0].rgb, coats[1].rgb, cover.x * coats[1].a);
    color = mix(color, coats[2].rgb, cover.y * coats[2].a);
    return mix(color, coats[3].rgb, cover.z * coats[3].a);
}

float sootiness() {
    float nearest = 1.0;
    for (int i = 0; i < 3; i++) {
        vec3 offset = (v_rest.xyz - soot[i].xyz) * soot[i].w;
        nearest = min(nearest, dot(offset, offset));
    }
    return (1.0 - nearest) * (1.0 - nearest);
}

#if LEAN
Surface surface() {
    vec4 broad = noise((v_rest.xy + v_rest.z) * 0.31) - 0.5;
    vec3 albedo = mix(v_color.rgb, camouflage(0.0, 0.4), v_color.a) * (1.0 + 0.4 * broad.b + 0.25 * v_creases.w);
    albedo = roughly_soiled(albedo, dustiness(v_rest.w, 0.5, broad.r) * v_world.w, charred, broad.g);
    if (SNOWY == 1) albedo = mix(albedo, SNOW, snow_cover * (1.0 - charred) * saturate(8.0 * (v_normal.z - 1.0 + broad.r)));
    return plain_surface(albedo, v_normal.xyz, 0.8);
}
#else
Surface surface() {
    float spread = length(v_normal.xyz) + 1e-6;
    vec3 smooth_normal = v_normal.xyz / spread, normal = smooth_normal;
    vec3 lean = abs(v_rest_normal.xyz);
    vec3 axis = lean.z > 0.8 ? vec3(0.0, 0.0, 1.0) : lean.x > lean.y ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 1.0, 0.0);
    vec2 side_on = vec2(lean.x > lean.y ? v_rest.y : v_rest.x, v_rest.z);
    vec2 meters = (axis.z > 0.0 ? v_rest.xy : side_on) + v_creases.w * 3.0;
    float facing_up = saturate(normal.z), painted = v_color.a, grain = v_finish.z;
    float weathered = v_world.w * (0.4 + wear);

    vec4 broad = noise(meters * 0.31) - 0.5;
    // A small part's bevel shows in how far its normals have been blended.
    float ridge = (1.0 - smoothstep(0.85, 0.975, spread));
#if QUALITY > 0
    vec4 fine = noise(meters * 1.1) - 0.5;
    float curve = length(fwidth(smooth_normal)) / (length(fwidth(v_world.xyz)) + 1e-6);
    // On a rolled plate, water takes the line of steepest fall whichever way the plate is turned.
    float level = dot(v_rest.xy, normalize(vec2(-v_rest_normal.y, v_rest_normal.x) + 1e-5));
    vec4 runs = noise(vec2(curve < 0.02 ? level : side_on.x, v_rest.z) * vec2(0.7, 0.05)) - 0.5;
    Grime dirt = read_grime(v_rest.xyz, axis * sign(v_rest_normal.xyz), v_rest_normal.w);
    Edge edge = nearest_edge(v_creases.xyz, v_world.xyz, smooth_normal);
    float width = max(0.011, edge.pixel);
    normal -= edge.inward * saturate(1.0 - edge.distance / width) * sqrt(0.011 / width) * (edge.convex * 2.0 - 1.0);
    float seam = (edge.distance - 0.022 - 0.012 * fine.b) / 0.012;
    float bead = max(v_normal.w, 0.0) * saturate(1.0 - seam * seam) * saturate(1.6 - edge.pixel / 0.01);
    normal += bead * (edge.inward * seam * 1.5 + fine.aba * 1.5);
    float nearness = saturate(1.0 - edge.distance / 0.026);
    ridge = max(max(ridge, dirt.ridge * (curve < 1.0 ? 0.7 : 0.3)), edge.convex * nearness);
    dirt.crease = max(dirt.crease, (1.0 - edge.convex) * nearness * 0.7);
    float stain = sootiness();
    // Streaks need a broad wall: on a barrel they would be rings.
    float wall = (1.0 - smoothstep(0.7, 0.8, lean.z)) * (1.0 - smoothstep(2.5, 5.0, curve)) * step(-0.5, v_rest_normal.w);
    // Branches and walls drag long lines down the sides.
    vec4 dragged = noise(vec2(meters.x * 0.035, meters.y * 0.9 + 0.03 * broad.r + 0.05 * meters.x * v_creases.w)) - 0.5;
    float scratch = smoothstep(0.3, 0.4, dragged.a + 0.5 * dragged.b + 0.9 * broad.g + 0.4 * fine.b + 0.15 * wear - 0.2) * wall * lean.x;
#else
    vec4 fine = broad.abgr * 0.5, runs = vec4(0.0);
    Grime dirt = Grime(0.1, 0.0, 0.15, 0.0);
    float stain = 0.0, wall = 0.0, scratch = 0.0;
#endif

    float running = step(v_rest_normal.w, -0.5), track = step(abs(v_normal.w + 1.0), 0.1);
    // No vehicle weathers evenly: waves in its own frame, a few meters long, say where it has had a hard life.
    vec3 waves = abs(fract(v_rest.xyz * vec3(0.37, 0.29, 0.5) + v_rest.yzx * 0.21) - 0.5) - 0.25;
    float hard = saturate(0.5 + 1.5 * (waves.x + waves.y) + 1.3 * broad.r);
    // Tracks fling mud where they turn, and most at the rear.
    float flung = saturate(1.0 - abs(v_rest.y - gear.y) * 0.7) * 0.6 + saturate(1.0 - abs(v_rest.y - gear.z + 0.3) * 0.45);

    // The coat, faded unevenly and most where the sun reaches it.
    float rubbed = saturate(0.3 + 0.6 * ridge + 0.25 * facing_up + 1.1 * (broad.r + 0.55 * runs.b) + 0.7 * fine.b + 0.6 * fine.a);
    vec3 albedo = mix(v_color.rgb, camouflage(fine.a * 0.9 + broad.b * 1.1, rubbed), painted);
    albedo *= 1.0 + weathered * (0.5 * broad.g + 0.3 * broad.b + 0.25 * fine.b + 0.3 * v_creases.w + 0.35 * runs.g * wall);
    albedo *= 1.0 + (0.2 + 0.5 * grain) * fine.a - 0.45 * grain * smoothstep(0.26, 0.4, fine.a - fine.b) + 0.3 * ridge * painted;
    albedo = mix(albedo, vec3(luminance(albedo)) * vec3(1.3, 1.25, 1.05), (0.05 + 0.16 * facing_up) * weathered * hard);
    normal += grain * (vec3(fine.b, fine.a, fine.a - fine.b) * 0.3 + vec3(broad.b, broad.g, broad.a) * 0.22);
    normal += (0.04 + 0.5 * abs(v_creases.w) * hard) * broad.rgr;  // no plate is quite flat, and sheet metal is dented

    float knocks = fine.b + 0.6 * fine.a + broad.b * 0.5 + 0.3 * (hard - 0.5) + 0.56 * ridge + 0.22 * (wear - 1.55);
    float chip = smoothstep(0.34, 0.38, knocks) * min(v_finish.w, 1.0);
    float polish = smoothstep(0.44, 0.56, knocks) * ridge * min(v_finish.w, 1.0);
    albedo = mix(albedo, albedo * 1.5 + 0.01, smoothstep(0.27, 0.33, knocks) * painted * 0.5);  // the undercoat
    albedo = mix(mix(albedo, PRIMER, chip * 0.9), BARE_STEEL, polish);
    albedo = mix(albedo, RUST * (0.7 + 1.2 * fine.b), track * saturate(0.4 + 0.9 * v_creases.w + 1.6 * fine.r) * 0.6);

    float run = wall * weathered * saturate(dirt.run * 1.25 + 0.25 * hard - 0.12) * smoothstep(-0.12, 0.16, runs.r);
    albedo = mix(albedo, albedo * 0.3 + OIL, 0.7 * smoothstep(0.08, 0.75, run * (0.55 + 2.4 * runs.b + 0.7 * runs.a)));
    albedo = mix(albedo, RUST, 0.6 * run * painted * smoothstep(0.2, 0.36, runs.g + 0.6 * runs.a));

    float dust = dustiness(v_rest.w, facing_up, broad.r * 0.6 + broad.b * 0.4 + fine.b * 0.3 + fine.a * 0.3 + wall * (runs.b * 0.7 + 0.2 * runs.a));
    dust = dust * (0.55 + 0.6 * hard + 0.4 * flung) * (1.0 - 0.1 * running) + 0.25 * run * smoothstep(0.1, 0.34, -runs.b);
    dust += wear * (dirt.nook + 0.3 * hard * hard) * facing_up * saturate(0.55 + 2.2 * broad.g + 1.4 * fine.b + fine.a);
    dust = saturate(dust) * v_world.w * (1.0 - 0.7 * scratch);
    float splashes = wear * 0.3 - v_rest.w * 0.3 + flung * 0.17 * (1.0 - running) + 0.06 * running
                   + broad.g * 0.5 - 0.25 * runs.b * wall + fine.b * 0.4 + fine.a * 0.5 + broad.b * 0.35;
    float mud = splashes + 0.2 * dirt.nook + 0.35 * dirt.crease * running;
    mud = (0.5 * smoothstep(-0.3, 0.2, mud) + 0.35 * smoothstep(0.02, 0.24, mud + 0.4 * fine.a)) * v_world.w;  // a film, then spatter
    float caked = smoothstep(0.08, 0.3 - 0.1 * running, splashes - 0.3 * fine.a + 0.2 * fine.b + 0.3 * dirt.nook + 0.3 * dirt.crease * running - 0.06);
    caked *= step(0.55, v_world.w);
    albedo = mix(albedo, albedo * 1.7 + 0.012, 0.6 * scratch * painted);
    albedo = mix(mix(albedo, dust_color, dust * 0.8), mud_color, mud);
    albedo = mix(albedo, mix(mud_color, dust_color, saturate(0.55 + 1.6 * broad.r + 1.5 * fine.a)), 0.8 * caked);
    normal += (0.5 * mud + 1.3 * caked) * vec3(fine.a, fine.b, fine.a - fine.b);
    // The ground and the wheels scour the edges of a track and the teeth of a sprocket bright.
    float scoured = running * ridge * saturate(0.25 + 0.55 * track + 2.5 * fine.b + 2.0 * fine.a) * min(v_finish.w, 1.0) * (0.25 + 0.75 * track);
    albedo = mix(albedo, BARE_STEEL * 1.2, scoured);
    float wash = saturate(dirt.crease * (0.85 + 1.2 * broad.b + fine.b) + 0.3 * dirt.nook) * (1.0 - 0.6 * caked);
    albedo = mix(albedo, albedo * 0.2 + OIL * 0.5, wash * min(1.0, 0.4 + v_world.w) * 0.85);
    // Fuel and oil soak the engine deck and the hubs, and stay glossy when all else is dull.
    float oil = smoothstep(0.1, 0.3, broad.g * 0.8 - broad.r * 0.5 + 0.35 * broad.b + 0.15 * fine.b + 0.22 * dirt.nook + 0.2 * wear - 0.12);
    oil *= max(facing_up * facing_up * (1.0 - max(v_rest_normal.w, 0.0) * 0.7), 0.7 * running * painted) * step(0.55, v_world.w);
    albedo = mix(albedo, albedo * 0.3 + OIL * 0.4, 0.7 * oil);
    albedo = mix(albedo, OIL * 0.8, saturate(stain * (0.75 + 1.5 * broad.b + fine.b)) * min(1.0, wear * 1.6));

    float burned = smoothstep(0.0, 0.35, charred * 1.5 - 0.55 + broad.r + 0.14 * v_rest.w) * min(charred * 8.0, 1.0);
    float heat = waves.x + waves.y + 0.5 * waves.z + 0.55 * broad.g + 0.3 * fine.b + 0.3 * fine.a - 0.5 * runs.b * wall;
    vec3 ash = mix(vec3(0.016 + 0.02 * fine.b + 0.02 * ridge), RUST * vec3(0.75, 0.85, 1.1), smoothstep(-0.08, 0.62, heat + 0.15 * ridge - 0.4 * wash));
    ash = mix(ash, vec3(0.11, 0.105, 0.1), (0.2 + 0.5 * facing_up) * smoothstep(0.1, 0.6, fine.a + heat + 0.5 * dirt.nook));
    albedo = mix(albedo, ash * smoothstep(0.1, 0.2, v_world.w), burned);  // holes and glass hold no ash

    float covered = max(max(dust, mud), max(burned, stain));
    float bare = max(polish, scoured);
    // Paint chalks where it weathers, and keeps a sheen where hands and boots rub it.
    float sheen = painted * saturate(0.75 - hard + 0.6 * ridge + 1.5 * fine.b + runs.b * wall);
    float roughness = mix(v_finish.x * (1.08 + 0.4 * broad.b + 0.5 * fine.a - 0.3 * sheen), 0.95, saturate(covered * 1.4));
    roughness = mix(roughness, 0.38, max(bare, 0.8 * oil) * (1.0 - burned));
#if SNOWY
    // It lies on what is level and cold, and packs into the running gear.
    float lying = smooth_normal.z * 1.1 - 0.95 + 1.3 * broad.r + 0.6 * broad.b + 0.35 * fine.b + 0.25 * fine.a + 0.45 * dirt.nook - 0.3 * ridge;
    lying += 0.25 * snowfall - 0.2 - stain - 0.5 * running;
    float packed_in = 0.85 * smoothstep(0.02, 0.2, splashes + 0.05 * running + 0.4 * dirt.crease + 0.2 * facing_up * running);
    float snow = max(smoothstep(-0.04, 0.1, lying) * saturate(smooth_normal.z * 4.0 - 1.0), packed_in * (1.0 - scoured));
    snow *= snow_cover * (1.0 - charred) * step(0.2, v_world.w);
    albedo = mix(albedo, SNOW * (1.0 + 0.4 * fine.a), snow);
    roughness = mix(roughness, 0.9, snow);
    covered = max(covered, snow);
#endif
    Surface result = plain_surface(albedo, normal, clamp(roughness, 0.04, 1.0));
    result.metalness = max(max(v_finish.y * (1.0 - covered), 0.8 * bare * (1.0 - burned)), 0.001);  // never none: see puddles.glsl
    result.emission = v_color.rgb * vec3(1.0, 0.88, 0.68) * max(-v_normal.w, 0.0) * (1.0 - track);
    result.occlusion = 1.0 - 0.35 * dirt.crease;
    return result;
}
#endif
#endif
