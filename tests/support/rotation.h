/* Assertions on quaternions, where q and -q are the same rotation. */
#ifndef TESTS_ROTATION_H
#define TESTS_ROTATION_H

#include "../operations/quat_oracle.h"
#include "check.h"

#define QUAT(...) ((m4x_quat){__VA_ARGS__})

static inline m4x_quat rounded(precise_quat q) {
    return QUAT((float)q.v[0], (float)q.v[1], (float)q.v[2], (float)q.v[3]);
}

static inline m4x_quat on_the_side_of(m4x_quat q, m4x_quat other) {
    return precise_dot(precise(&q, 4), precise(&other, 4)) < 0 ? QUAT(-q.x, -q.y, -q.z, -q.w) : q;
}

#define ASSERT_ROTATION(got, want, who) ASSERT_NEAR(on_the_side_of(got, want), want, 1e-6, who)

#endif
