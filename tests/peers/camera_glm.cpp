#include "peer.h"

#include <glm/ext.hpp>

Test(glm, cameras) {
    const m4x_clip zero_to_one = M4X_CLIP_OPENGL | M4X_CLIP_ZERO_TO_ONE;
    const m4x_viewport viewport = {10, 20, 800, 600};
    const glm::vec4 their_viewport(10, 20, 800, 600);
    rng r = {3};
    for (int trial = 0; trial < TRIALS; trial++) {
        m4x_vec3 eye, target, up, pixel;
        float lens[6];
        random_unit(&eye.x, 3, &r);
        make_vec3(&target, &r);
        make_vec3(&up, &r);
        for (float &value : lens) {
            value = random_between(&r, 0.5f, 1.5f);
        }
        const float a = lens[0], b = lens[1], c = lens[2], d = lens[3], n = lens[4],
                    f = 10 * lens[5];
        const m4x_mat4 view = m4x_look_at(eye, target, up, M4X_CLIP_OPENGL);
        const m4x_mat4 projection = m4x_perspective(a, b, n, f, zero_to_one);
        const glm::mat4 their_view =
            glm::lookAtRH(glm::make_vec3(&eye.x), glm::make_vec3(&target.x), glm::make_vec3(&up.x));
        const glm::mat4 their_projection = glm::perspectiveRH_ZO(a, b, n, f);
        ASSERT_AGREES(view, glm::value_ptr(their_view), 1e-5);
        ASSERT_AGREES(m4x_look_at_inverse(eye, target, up, M4X_CLIP_OPENGL),
                      glm::value_ptr(glm::inverse(their_view)), 1e-5);
        ASSERT_AGREES(projection, glm::value_ptr(their_projection), 1e-5);
        ASSERT_AGREES(m4x_perspective(a, b, n, f, M4X_CLIP_LEFT_HANDED),
                      glm::value_ptr(glm::perspectiveLH_NO(a, b, n, f)), 1e-5);
        ASSERT_AGREES(m4x_perspective(a, b, n, M4X_FAR_INFINITE, M4X_CLIP_OPENGL),
                      glm::value_ptr(glm::infinitePerspective(a, b, n)), 1e-5);
        ASSERT_AGREES(m4x_perspective_off_center(-a, b, -c, d, n, f, zero_to_one),
                      glm::value_ptr(glm::frustumRH_ZO(-a, b, -c, d, n, f)), 1e-5);
        ASSERT_AGREES(m4x_orthographic(-a, b, -c, d, n, f, zero_to_one | M4X_CLIP_LEFT_HANDED),
                      glm::value_ptr(glm::orthoLH_ZO(-a, b, -c, d, n, f)), 1e-5);

        const m4x_vec3 window = {500 * c, 400 * d, 0.6f * b};
        const glm::vec3 point = glm::unProjectZO(glm::make_vec3(&window.x), their_view,
                                                 their_projection, their_viewport);
        ASSERT_AGREES(m4x_unproject(window, view, projection, viewport, zero_to_one), &point, 1e-4);
        m4x_project(&pixel, m4x_vec3{point.x, point.y, point.z}, view, projection, viewport,
                    zero_to_one);
        ASSERT_AGREES(
            pixel,
            glm::value_ptr(glm::projectZO(point, their_view, their_projection, their_viewport)),
            0.01);
    }
}

Test(glm, normal_matrix) {
    rng r = {4};
    for (int trial = 0; trial < TRIALS; trial++) {
        const m4x_mat4 m =
            m4x_mat4_mul(m4x_mat4_scaling(m4x_vec3{-2, 0.5f, 3}), random_rotation(&r));
        const glm::mat3x4 theirs(glm::inverseTranspose(glm::mat3(glm::make_mat4(m.m))));
        ASSERT_AGREES(m4x_mat4_normal_matrix(m), glm::value_ptr(theirs), 1e-5);
    }
}
