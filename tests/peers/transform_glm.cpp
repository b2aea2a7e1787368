#include "peer.h"

#include "../support/transforms.h"

#include <glm/gtc/matrix_access.hpp>
#include <glm/gtc/matrix_inverse.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <glm/gtx/matrix_decompose.hpp>
#include <glm/gtx/transform.hpp>

static glm::vec3 theirs(m4x_vec3 v) { return {v.x, v.y, v.z}; }

static glm::mat4 theirs(const m4x_trs &trs) {
    const m4x_quat q = trs.rotation;
    return glm::translate(theirs(trs.translation)) * glm::mat4_cast(glm::quat(q.w, q.x, q.y, q.z)) *
           glm::scale(theirs(trs.scale));
}

static m4x_trs random_trs(rng *r) {
    m4x_trs trs;
    make_rigid_trs(&trs, r);
    trs.scale = {random_between(r, 0.5f, 2), random_between(r, 0.5f, 2),
                 random_between(r, 0.5f, 2)};
    return trs;
}

Test(glm, transforms) {
    rng r = {1};
    for (int trial = 0; trial < TRIALS; trial++) {
        const m4x_trs trs = random_trs(&r);
        const m4x_mat4 m = m4x_mat4_from_trs(trs);
        const glm::mat4 their_m = glm::make_mat4(m.m);
        const float angle = random_between(&r, -7, 7);
        m4x_vec3 v;
        make_vec3(&v, &r);
        ASSERT_AGREES(m, glm::value_ptr(theirs(trs)), 1e-5);
        ASSERT_AGREES(m4x_mat4_rotation(v, angle), glm::value_ptr(glm::rotate(angle, theirs(v))),
                      2e-6);
        ASSERT_AGREES(m4x_mat4_row(m, 1), glm::value_ptr(glm::row(their_m, 1)), 0);
        ASSERT_AGREES(m4x_mat4_column(m, 2), glm::value_ptr(glm::column(their_m, 2)), 0);
        ASSERT_AGREES(
            m4x_mat4_transform_normal(m, v),
            glm::value_ptr(glm::normalize(glm::inverseTranspose(glm::mat3(their_m)) * theirs(v))),
            1e-5);

        m4x_trs parts;
        glm::vec3 scale, translation, skew;
        glm::vec4 perspective;
        glm::quat rotation;
        cr_assert(m4x_mat4_decompose(&parts, m));
        cr_assert(glm::decompose(their_m, scale, rotation, translation, skew, perspective));
        ASSERT_AGREES(parts.translation, glm::value_ptr(translation), 0);
        ASSERT_AGREES(parts.scale, glm::value_ptr(scale), 1e-5);
        ASSERT_AGREES(m4x_mat4_from_quat(parts.rotation), glm::value_ptr(glm::mat4_cast(rotation)),
                      1e-5);
    }
}

Test(glm, a_hierarchy_of_affine_transforms) {
    rng r = {2};
    for (int trial = 0; trial < TRIALS; trial++) {
        const m4x_trs local[3] = {random_trs(&r), random_trs(&r), random_trs(&r)};
        const int32_t parent[3] = {-1, 0, 1};
        const glm::mat4 leaf = theirs(local[0]) * theirs(local[1]) * theirs(local[2]);
        m4x_affine world[3], inverse;
        m4x_mat4 camera;
        m4x_vec3 p;
        make_dense_mat4(&camera, &r);
        make_vec3(&p, &r);
        cr_assert(m4x_hierarchy_update(world, nullptr, local, parent, 0, 3) == M4X_OK);
        cr_assert(m4x_affine_inverse(&inverse, world[2]));
        ASSERT_AGREES(m4x_mat4_from_affine(world[2]), glm::value_ptr(leaf), 1e-3);
        ASSERT_AGREES(m4x_mat4_from_affine(inverse), glm::value_ptr(glm::affineInverse(leaf)),
                      2e-3);
        ASSERT_AGREES(m4x_mat4_mul_affine(camera, world[2]),
                      glm::value_ptr(glm::make_mat4(camera.m) * leaf), 1e-3);
        ASSERT_AGREES(m4x_affine_transform_point(world[2], p),
                      glm::value_ptr(leaf * glm::vec4(theirs(p), 1)), 1e-3);
        ASSERT_AGREES(m4x_affine_transform_direction(world[2], p),
                      glm::value_ptr(leaf * glm::vec4(theirs(p), 0)), 1e-3);
    }
}
