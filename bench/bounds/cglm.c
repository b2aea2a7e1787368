/* cglm has no affine type, so on those rows it gets the transposed rows. */
#include "loops.h"

#include <cglm/cglm.h>

typedef vec3 aabb[2];
typedef vec4 frustum[6], affine[3];

#define EMPTY                                                         \
    {                                                                 \
        {FLT_MAX, FLT_MAX, FLT_MAX}, { -FLT_MAX, -FLT_MAX, -FLT_MAX } \
    }

static inline bool sphere_is_visible(frustum planes, vec4 sphere) {
    for (int i = 0; i < 6; i++) {
        if (glm_vec3_dot(planes[i], sphere) + planes[i][3] < -sphere[3]) {
            return false;
        }
    }
    return true;
}

/* glm_sphere_transform() leaves the radius as it is. */
static inline void transform_sphere(mat4 m, vec4 sphere, vec4 out) {
    const float xy = fabsf(glm_vec3_dot(m[0], m[1])), yz = fabsf(glm_vec3_dot(m[1], m[2])),
                zx = fabsf(glm_vec3_dot(m[2], m[0]));
    const float square =
        glm_max(glm_max(glm_vec3_norm2(m[0]) + xy + zx, glm_vec3_norm2(m[1]) + xy + yz),
                glm_vec3_norm2(m[2]) + yz + zx);
    glm_sphere_transform(sphere, m, out);
    out[3] *= sqrtf(square);
}

static inline vec4 *to_mat4(affine a, mat4 out) {
    mat4 rows = GLM_MAT4_IDENTITY_INIT;
    for (int i = 0; i < 3; i++) {
        glm_vec4_copy(a[i], rows[i]);
    }
    glm_mat4_transpose_to(rows, out);
    return out;
}

CULL(cull_aabbs, frustum, aabb, glm_aabb_frustum(*b, *a))
CULL(cull_spheres, frustum, vec4, sphere_is_visible(*a, *b))
UNARY(frustum_planes, frustum, mat4, glm_frustum_planes(*a, *out))
ENCLOSE(enclose, aabb, EMPTY, vec3, glm_vec3_minv(box[0], *b, box[0]);
        glm_vec3_maxv(box[1], *b, box[1]))
PAIRWISE(aabb_merge, aabb, aabb, aabb, glm_aabb_merge(*a, *b, *out))
PAIRWISE(mat4_aabb, aabb, mat4, aabb, glm_aabb_transform(*b, *a, *out))
PAIRWISE(affine_aabb, aabb, affine, aabb, mat4 m; glm_aabb_transform(*b, to_mat4(*a, m), *out))
PAIRWISE(mat4_sphere, vec4, mat4, vec4, transform_sphere(*a, *b, *out))
PAIRWISE(affine_sphere, vec4, affine, vec4, mat4 m; transform_sphere(to_mat4(*a, m), *b, *out))

CHAIN(aabb_merge_chain, a, aabb, b, aabb, glm_aabb_merge(*a, *b, *out))
CHAIN(aabb_chain, b, aabb, a, mat4, glm_aabb_transform(*b, *a, *out))
CHAIN(sphere_chain, b, vec4, a, mat4, transform_sphere(*a, *b, *out))
