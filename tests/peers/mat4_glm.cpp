#include "peer.h"

#include <glm/gtc/type_ptr.hpp>

Test(glm, mat4) {
    rng r = {2};
    for (int trial = 0; trial < TRIALS; trial++) {
        m4x_mat4 a = random_rotation(&r), b, inverse;
        m4x_vec4 v;
        make_vec3(a.m + 12, &r);
        make_dense_mat4(&b, &r);
        make_vec4(&v, &r);
        const glm::mat4 their_a = glm::make_mat4(a.m), their_b = glm::make_mat4(b.m);
        ASSERT_AGREES(m4x_mat4_mul(a, b), glm::value_ptr(their_a * their_b), 1e-4);
        ASSERT_AGREES(m4x_mat4_mul_transposed(a, b),
                      glm::value_ptr(their_a * glm::transpose(their_b)), 1e-4);
        ASSERT_AGREES(m4x_mat4_transform(b, v),
                      glm::value_ptr(their_b * glm::vec4(v.x, v.y, v.z, v.w)), 1e-4);
        m4x_mat4_inverse(&inverse, a);
        ASSERT_AGREES(inverse, glm::value_ptr(glm::inverse(their_a)), 1e-4);
    }
}
