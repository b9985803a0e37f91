// Dust rises from the ground and settles on what faces up.
uniform float wear;
uniform float charred;
uniform vec3 dust_color;
uniform vec3 mud_color;

const vec3 RUST = vec3(0.095, 0.04, 0.017);
const vec3 SNOW = vec3(0.78, 0.81, 0.86);

float dustiness(float height, float facing_up, float patches, float worn) {
    float low = saturate(1.0 - height / 1.65);
    float amount = 0.02 + 0.42 * low * low + 0.26 * low + 0.07 * facing_up;
    return saturate(amount * (0.35 + worn) * (1.0 + 2.0 * patches));
}

float dustiness(float height, float facing_up, float patches) { return dustiness(height, facing_up, patches, wear); }

// All that a lean picture does to a clean color.
vec3 roughly_soiled(vec3 albedo, float dust, float burned, float rust) {
    albedo = mix(albedo, 0.5 * (dust_color + mud_color), dust);
    return mix(albedo, vec3(0.012) + RUST * saturate(2.0 * rust), saturate(burned * 1.5));
}
