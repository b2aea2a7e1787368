#include "peer.h"

#include <glm/gtc/type_ptr.hpp>
#include <mat4x/mat4x.hpp>

/* One expression, on our types and on GLM's. */
template <typename Vector> static Vector arithmetic(Vector a, Vector b) {
    Vector v = (a + b * 2.0f - 0.5f * a) / 4.0f;
    v += -b;
    v -= a * b / (b * b + b * b);
    v *= 3.0f;
    v /= 7.0f;
    return v;
}

template <typename Transform> static Transform compose(Transform a, Transform b) {
    Transform t = a * b;
    t *= a;
    return t;
}

Test(glm, operators) {
    rng r = {3};
    for (int trial = 0; trial < TRIALS; trial++) {
        m4x_vec4 a, b;
        m4x_quat p, q;
        make_vec4(&a, &r);
        make_vec4(&b, &r);
        random_unit(reinterpret_cast<float *>(&p), 4, &r);
        random_unit(reinterpret_cast<float *>(&q), 4, &r);
        b.x += 101, b.y += 101, b.z += 101, b.w += 101;
        const m4x_vec3 a3 = m4x_vec3_from_vec4(a), b3 = m4x_vec3_from_vec4(b);
        const m4x_mat4 m = random_rotation(&r), n = random_rotation(&r);
        const glm::vec4 their_a(a.x, a.y, a.z, a.w), their_b(b.x, b.y, b.z, b.w);
        const glm::quat their_p(p.w, p.x, p.y, p.z), their_q(q.w, q.x, q.y, q.z);
        const glm::mat4 their_m = glm::make_mat4(m.m), their_n = glm::make_mat4(n.m);
        const glm::vec4 want = arithmetic(their_a, their_b);
        const glm::mat4 product = compose(their_m, their_n);

        ASSERT_AGREES(arithmetic(a, b), glm::value_ptr(want), 1e-4);
        ASSERT_AGREES(arithmetic(a3, b3), glm::value_ptr(want), 1e-4);
        ASSERT_AGREES(arithmetic(m4x_vec2{a.x, a.y}, m4x_vec2{b.x, b.y}), glm::value_ptr(want),
                      1e-4);
        ASSERT_AGREES(compose(p, q), glm::value_ptr(compose(their_p, their_q)), 1e-6);
        ASSERT_AGREES(compose(m, n), glm::value_ptr(product), 1e-6);
        ASSERT_AGREES(
            m4x_mat4_from_affine(compose(m4x_affine_from_mat4(m), m4x_affine_from_mat4(n))),
            glm::value_ptr(product), 1e-6);
        ASSERT_AGREES(m4x_mat4_from_dmat4(compose(m4x_dmat4_from_mat4(m), m4x_dmat4_from_mat4(n))),
                      glm::value_ptr(product), 1e-6);
        ASSERT_AGREES(m * m4x_affine_from_mat4(n) * a, glm::value_ptr(their_m * their_n * their_a),
                      1e-4);
        ASSERT_AGREES(p * a3, glm::value_ptr(their_p * glm::vec3(their_a)), 2e-4);
        cr_assert(a != b && a3 != b3 && p != q && m != n);
        cr_assert(a3 == m4x_vec3_from_vec4(a) && m == m * m4x_mat4_identity());
    }
}
