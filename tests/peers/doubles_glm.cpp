#include "peer.h"

#include "../support/random_doubles.h"

#include <glm/gtc/type_ptr.hpp>

#include <cmath>

namespace {

/* Within 1e-12 of their size. */
template <typename Ours, typename Theirs> void assert_same(const Ours &ours, const Theirs &theirs) {
    static_assert(sizeof ours == sizeof theirs, "both are the same number of doubles");
    const double *const a = reinterpret_cast<const double *>(&ours);
    const double *const b = reinterpret_cast<const double *>(&theirs);
    double size = 0, difference = 0;
    const size_t bytes = sizeof ours;
    for (size_t i = 0; i < bytes / sizeof(double); i++) {
        size += std::fabs(b[i]);
        difference += std::fabs(a[i] - b[i]);
    }
    cr_assert(difference <= 1e-12 * size, "off by %g in %g", difference, size);
}

} // namespace

Test(glm, doubles) {
    rng r = {3};
    for (int trial = 0; trial < TRIALS; trial++) {
        m4x_dmat4 a, b, inverse;
        m4x_dvec3 p, q;
        make_world_dmat4(&a, &r);
        make_dense_dmat4(&b, &r);
        make_dvec3(&p, &r);
        make_dvec3(&q, &r);
        const glm::dmat4 their_a = glm::make_mat4(a.m), their_b = glm::make_mat4(b.m);
        const glm::dvec3 their_p(p.x, p.y, p.z), their_q(q.x, q.y, q.z);
        assert_same(m4x_dvec3_add(p, q), their_p + their_q);
        assert_same(m4x_dvec3_sub(p, q), their_p - their_q);
        assert_same(m4x_dvec3_scale(p, 0.3), their_p * 0.3);
        assert_same(m4x_dvec3_lerp(p, q, 0.3), glm::mix(their_p, their_q, 0.3));
        assert_same(m4x_dvec3_dot(p, q), glm::dot(their_p, their_q));
        assert_same(m4x_dvec3_length(p), glm::length(their_p));
        assert_same(m4x_dvec3_distance(p, q), glm::distance(their_p, their_q));
        assert_same(m4x_dmat4_translation(p), glm::translate(glm::dmat4(1), their_p));
        assert_same(m4x_dmat4_mul(b, a), their_b * their_a);
        assert_same(m4x_dmat4_transform_point(a, p), glm::dvec3(their_a * glm::dvec4(their_p, 1)));
        assert_same(m4x_dmat4_transform_direction(b, p),
                    glm::dvec3(their_b * glm::dvec4(their_p, 0)));
        cr_assert(m4x_dmat4_inverse(&inverse, a));
        assert_same(inverse, glm::inverse(their_a));

        const glm::mat4 moved(glm::translate(glm::dmat4(1), -their_q) * their_a);
        ASSERT_AGREES(m4x_dmat4_relative(a, q), glm::value_ptr(moved), 0);
        assert_same(m4x_dmat4_from_mat4(m4x_dmat4_relative(a, q)), glm::dmat4(moved));
    }
}
