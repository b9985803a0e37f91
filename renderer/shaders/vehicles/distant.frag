varying vec3 v_albedo;
varying vec3 v_normal;

Surface surface() { return plain_surface(v_albedo, v_normal, 0.8); }
