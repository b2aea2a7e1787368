/* A user's program: single values, the slow path and an array call. Prints the back end. */
#include <mat4x/mat4x.h>

#include <stdio.h>

static bool is_near(float got, float want) { return got > want * 0.9999f && got < want * 1.0001f; }

int main(void) {
    const m4x_mat4 tiny = {{[0] = 1e-13f, [5] = 1e-13f, [10] = 1e-13f, [15] = 1}};
    const m4x_mat4 singular = {{.1f, .4f, .7f, 0, .2f, .5f, .8f, 0, .3f, .6f, .9f, 0, 0, 0, 0, 1}};
    m4x_mat4 matrices[20], inverse;
    for (size_t i = 0; i < 20; i++) {
        matrices[i] = i == 3 ? singular : i == 4 ? tiny : m4x_mat4_identity();
    }
    const bool right = !m4x_mat4_inverse(&inverse, singular) && m4x_mat4_inverse(&inverse, tiny) &&
                       is_near(m4x_mat4_mul(inverse, tiny).m[5], 1) &&
                       m4x_mat4_inverse_array(matrices, matrices, 20) == 1 &&
                       is_near(matrices[4].m[0], 1e13f) && is_near(matrices[19].m[10], 1);
    puts(m4x_backend_name());
    return right ? 0 : 1;
}
