#include "peer.h"

#include <cglm/cglm.h>

#define FLOATS(value) ((float *)&(value))

/* Runs one of cglm's functions, whose last argument is `theirs`, and compares. */
#define COMPARE(ours, their_call, tolerance)    \
    do {                                        \
        their_call;                             \
        ASSERT_AGREES(ours, theirs, tolerance); \
    } while (0)

#define COMPARE_EVERYDAY(n)                                                                      \
    do {                                                                                         \
        const m4x_vec##n p = *(m4x_vec##n *)&a, q = *(m4x_vec##n *)&b;                           \
        COMPARE(m4x_vec##n##_add(p, q), glm_vec##n##_add(FLOATS(a), FLOATS(b), theirs), 0);      \
        COMPARE(m4x_vec##n##_sub(p, q), glm_vec##n##_sub(FLOATS(a), FLOATS(b), theirs), 0);      \
        COMPARE(m4x_vec##n##_mul(p, q), glm_vec##n##_mul(FLOATS(a), FLOATS(b), theirs), 0);      \
        COMPARE(m4x_vec##n##_div(p, q), glm_vec##n##_div(FLOATS(a), FLOATS(b), theirs), 0);      \
        COMPARE(m4x_vec##n##_min(p, q), glm_vec##n##_minv(FLOATS(a), FLOATS(b), theirs), 0);     \
        COMPARE(m4x_vec##n##_max(p, q), glm_vec##n##_maxv(FLOATS(a), FLOATS(b), theirs), 0);     \
        COMPARE(m4x_vec##n##_scale(p, t), glm_vec##n##_scale(FLOATS(a), t, theirs), 0);          \
        COMPARE(m4x_vec##n##_negate(p), glm_vec##n##_negate_to(FLOATS(a), theirs), 0);           \
        COMPARE(m4x_vec##n##_abs(p), glm_vec##n##_abs(FLOATS(a), theirs), 0);                    \
        COMPARE(m4x_vec##n##_lerp(p, q, t), glm_vec##n##_lerp(FLOATS(a), FLOATS(b), t, theirs),  \
                1e-4);                                                                           \
        COMPARE(m4x_vec##n##_normalize(p), glm_vec##n##_normalize_to(FLOATS(a), theirs), 1e-6);  \
        COMPARE(m4x_vec##n##_dot(p, q), *theirs = glm_vec##n##_dot(FLOATS(a), FLOATS(b)), 1e-2); \
        COMPARE(m4x_vec##n##_length(p), *theirs = glm_vec##n##_norm(FLOATS(a)), 1e-4);           \
        COMPARE(m4x_vec##n##_distance(p, q),                                                     \
                *theirs = glm_vec##n##_distance(FLOATS(a), FLOATS(b)), 1e-4);                    \
    } while (0)

Test(cglm, vectors) {
    rng r = {3};
    for (int trial = 0; trial < TRIALS; trial++) {
        m4x_vec4 a, b;
        vec4 theirs;
        make_vec4(&a, &r);
        make_vec4(&b, &r);
        const float t = random_between(&r, 0, 1);
        const m4x_vec3 u = m4x_vec3_from_vec4(a), v = m4x_vec3_from_vec4(b);
        COMPARE_EVERYDAY(2);
        COMPARE_EVERYDAY(3);
        COMPARE_EVERYDAY(4);
        COMPARE(m4x_vec3_cross(u, v), glm_vec3_cross(FLOATS(a), FLOATS(b), theirs), 1e-2);
        COMPARE(m4x_vec3_project(u, v), glm_vec3_proj(FLOATS(a), FLOATS(b), theirs), 1e-4);
        COMPARE(m4x_vec3_angle(u, v), *theirs = glm_vec3_angle(FLOATS(a), FLOATS(b)), 1e-4);
    }
}

/* cglm's slerp negates the first rotation where we negate the second. */
static m4x_quat on_the_side_of(m4x_quat q, const float *other) {
    return m4x_quat_dot(q, *(const m4x_quat *)other) < 0 ? (m4x_quat){-q.x, -q.y, -q.z, -q.w} : q;
}

Test(cglm, quaternions) {
    rng r = {4};
    for (int trial = 0; trial < TRIALS; trial++) {
        m4x_quat a, b;
        m4x_vec3 u, v;
        float theirs[16];
        random_unit(FLOATS(a), 4, &r);
        random_unit(FLOATS(b), 4, &r);
        random_unit(FLOATS(u), 3, &r);
        random_unit(FLOATS(v), 3, &r);
        const float t = random_between(&r, 0, 1);
        m4x_mat4 m = random_rotation(&r);
        COMPARE(m4x_quat_mul(a, b), glm_quat_mul(FLOATS(a), FLOATS(b), theirs), 1e-6);
        COMPARE(m4x_quat_conjugate(a), glm_quat_conjugate(FLOATS(a), theirs), 0);
        COMPARE(m4x_quat_inverse(a), glm_quat_inv(FLOATS(a), theirs), 1e-6);
        COMPARE(m4x_quat_normalize(a), glm_quat_normalize_to(FLOATS(a), theirs), 1e-6);
        COMPARE(m4x_quat_rotate(a, v), glm_quat_rotatev(FLOATS(a), FLOATS(v), theirs), 2e-6);
        COMPARE(m4x_quat_nlerp(a, b, t), glm_quat_nlerp(FLOATS(a), FLOATS(b), t, theirs), 1e-6);
        COMPARE(on_the_side_of(m4x_quat_slerp(a, b, t), theirs),
                glm_quat_slerp(FLOATS(a), FLOATS(b), t, theirs), 1e-5);
        COMPARE(m4x_quat_between(u, v), glm_quat_from_vecs(FLOATS(u), FLOATS(v), theirs), 1e-4);
        COMPARE(on_the_side_of(m4x_quat_look(u, v), theirs),
                glm_quat_for(FLOATS(u), FLOATS(v), theirs), 1e-4);
        COMPARE(m4x_quat_from_axis_angle(u, 6 * t), glm_quatv(theirs, 6 * t, FLOATS(u)), 1e-6);
        COMPARE(m4x_mat4_from_quat(a), glm_quat_mat4(FLOATS(a), (vec4 *)theirs), 1e-6);
        COMPARE(on_the_side_of(m4x_quat_from_mat4(m), theirs), glm_mat4_quat((vec4 *)&m, theirs),
                1e-6);
    }
}

Test(cglm, euler_orders_have_the_same_names) {
    static const glm_euler_seq their_orders[] = {
        [M4X_EULER_XYZ] = GLM_EULER_XYZ, [M4X_EULER_XZY] = GLM_EULER_XZY,
        [M4X_EULER_YXZ] = GLM_EULER_YXZ, [M4X_EULER_YZX] = GLM_EULER_YZX,
        [M4X_EULER_ZXY] = GLM_EULER_ZXY, [M4X_EULER_ZYX] = GLM_EULER_ZYX};
    rng r = {5};
    for (int trial = 0; trial < TRIALS; trial++) {
        const m4x_euler_order order = (m4x_euler_order)(trial % 6);
        m4x_vec3 angles;
        mat4 theirs;
        make_vec3(&angles, &r);
        angles = m4x_vec3_scale(angles, 0.07f);
        COMPARE(m4x_mat4_from_quat(m4x_quat_from_euler(angles, order)),
                glm_euler_by_order(FLOATS(angles), their_orders[order], theirs), 2e-6);
    }
}
