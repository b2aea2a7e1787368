#include "transform_oracle.h"

#include <math.h>
#include <string.h>

static void cross(real *out, const real *a, const real *b) {
    for (size_t i = 0; i < 3; i++) {
        out[i] = a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3];
    }
}

/* A quaternion (v, w) takes p to p + 2 v x (v x p + w p). */
void expect_composed(expected *want, const m4x_trs *trs) {
    const float *const translation = (const float *)trs, *const scale = translation + 7;
    const real v[3] = {trs->rotation.x, trs->rotation.y, trs->rotation.z};
    for (size_t column = 0; column < 3; column++) {
        real p[3] = {0}, inner[3], outer[3];
        p[column] = scale[column];
        cross(inner, v, p);
        inner[column] += trs->rotation.w * p[column];
        cross(outer, v, inner);
        for (size_t row = 0; row < 3; row++) {
            want[row + 4 * column] =
                (expected){p[row] + 2 * outer[row], 6 * U * fabsf(scale[column])};
        }
        want[3 + 4 * column] = (expected){0, 0};
        want[12 + column] = (expected){translation[column], 0};
    }
    want[15] = (expected){1, 0};
}

/* The inverse transpose times `n`. */
void expect_carried_normal(expected *want, const m4x_mat4 *m, m4x_vec3 n) {
    expected inverse[16];
    expect_inverse(inverse, m);
    real square = 0;
    for (size_t i = 0; i < 3; i++) {
        const expected *const column = inverse + 4 * i;
        want[i] = (expected){column[0].value * n.x + column[1].value * n.y + column[2].value * n.z,
                             16 * U};
        square += want[i].value * want[i].value;
    }
    for (size_t i = 0; i < 3; i++) {
        want[i].value /= sqrt((double)square);
    }
}

void keep_top_rows(expected *want) {
    expected m[16];
    memcpy(m, want, sizeof m);
    for (size_t i = 0; i < 12; i++) {
        want[i] = m[i / 4 + i % 4 * 4];
    }
}

void make_awkward_trs(void *item, rng *r) {
    m4x_trs *const trs = item;
    make_world_trs(trs, r);
    const uint32_t kind = random_below(r, 8);
    if (kind == 0) {
        trs->scale.y = 0;
    } else if (kind == 1) {
        trs->rotation = (m4x_quat){0, -0.6f, -0.0f, 0.8f};
        trs->translation.y = -0.0f;
    }
}
