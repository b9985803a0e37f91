// Every vertex rides one bone, whose hull_from_rest matrix is a row of three texels.
uniform sampler2D bones;
uniform float bone_step;
uniform mat4 world_from_hull;

attribute vec3 position;
attribute vec4 tags;  // bone, material, piece, and whether it turns with the turret

mat4 bone_rows() {
    float row = (tags.x + 0.5) * bone_step;
    mat4 rows = mat4(
        texture2DLod(bones, vec2(0.17, row), 0.0),
        texture2DLod(bones, vec2(0.5, row), 0.0),
        texture2DLod(bones, vec2(0.83, row), 0.0),
        vec4(0.0, 0.0, 0.0, 1.0)) * transpose(world_from_hull);
    gl_ClipVertex = vec4(position, 1.0) * rows;  // for a cutting plane, which is given in the world
    return rows;
}

// Over the plane that the hull stands on.
float height_of(vec4 world) { return dot(world_from_hull[2].xyz, world.xyz - world_from_hull[3].xyz); }
