// The opaque scene behind a fragment, for decals and blended materials. Fragment stage only.
uniform sampler2D normal_buffer;  // the world normal, and meters along eye_forward; all zero in the sky
uniform vec3 rays[3];             // through the screen's lower left corner; then across it, and up it

vec2 screen_uv() { return gl_FragCoord.xy * pixel_size; }

// From the eye through a point of the screen, scaled to reach one meter along eye_forward.
vec3 screen_ray(vec2 uv) { return rays[0] + uv.x * rays[1] + uv.y * rays[2]; }

float scene_depth() {
    float depth = texture2D(normal_buffer, screen_uv()).w;
    return depth > 0.0 ? depth : 1e6;
}

vec3 scene_normal() { return texture2D(normal_buffer, screen_uv()).xyz; }
vec3 scene_position() { return eye + screen_ray(screen_uv()) * scene_depth(); }
float fragment_depth() { return 1.0 / gl_FragCoord.w; }
