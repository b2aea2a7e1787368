/* mat4x/upload.h, and the single writers of mat4x/gpu.h, in every layout. */
#include "mat4_oracle.h"
#include "scene.h"

#include <math.h>

/* The cofactors of a matrix with a zero column: the normal of the other two, in that column. */
static void expect_flat_normals(expected *want, const m4x_mat4 *m, size_t flat) {
    const float *const a = m->m + 4 * ((flat + 1) % 3), *const b = m->m + 4 * ((flat + 2) % 3);
    double normal[3], largest = 0;
    for (size_t i = 0; i < 3; i++) {
        normal[i] =
            (double)a[(i + 1) % 3] * b[(i + 2) % 3] - (double)a[(i + 2) % 3] * b[(i + 1) % 3];
        largest = fmax(largest, fabs(normal[i]));
    }
    for (size_t i = 0; i < 3; i++) {
        want[4 * flat + i] = (expected){normal[i] / largest, 2 * U};
    }
}

static void expect_normal_matrix(expected *want, m4x_mat4 m) {
    expected inverse[16];
    m.m[3] = m.m[7] = m.m[11] = m.m[12] = m.m[13] = m.m[14] = 0;
    m.m[15] = 1;
    expect_inverse(inverse, &m);
    for (size_t i = 0; i < 12; i++) {
        want[i] = i % 4 < 3 ? inverse[i / 4 + 4 * (i % 4)] : (expected){0, 0};
    }
    for (size_t column = 0; column < 3; column++) {
        if (m.m[4 * column] == 0 && m.m[4 * column + 1] == 0 && m.m[4 * column + 2] == 0) {
            expect_flat_normals(want, &m, column);
        }
    }
}

static void expect_layout(expected *want, m4x_gpu_layout layout, m4x_mat4 m) {
    const bool by_rows = layout == M4X_GPU_MAT4_ROW_MAJOR || layout == M4X_GPU_3X4;
    for (size_t i = 0; i < 16; i++) {
        const bool padding = layout == M4X_GPU_MAT3 && i % 4 == 3;
        want[i] = (expected){padding ? 0 : m.m[by_rows ? i / 4 + 4 * (i % 4) : i], 0};
    }
    if (layout == M4X_GPU_NORMAL_MATRIX) {
        expect_normal_matrix(want, m);
    }
}

/* A few are flattened, so that some registers take the slow path and some do not. */
static void make_mat4(void *item, rng *r) {
    float *const m = item;
    make_placement(item, r);
    const size_t flat = random_below(r, 150);
    for (size_t i = 0; i < 4; i++) {
        m[4 * i + 3] = random_between(r, -1, 1);
    }
    for (size_t row = 0; row < 3 && flat < 3; row++) {
        m[4 * flat + row] = 0;
    }
}

static void make_affine(void *item, rng *r) {
    m4x_mat4 m;
    make_mat4(&m, r);
    *(m4x_affine *)item = top_rows_of(&m);
}

#define DESCRIBE(name, type, layout, as_mat4)                                                    \
    static void name(const caller *m4x, const call *c) {                                         \
        m4x->gpu_write_##type(c->out, layout, ITEM(m4x_##type, 0));                              \
    }                                                                                            \
    static void name##_array(const call *c) {                                                    \
        m4x_upload_##type##s(c->out, c->out_stride, layout, c->in[0], c->count, NULL, c->count); \
    }                                                                                            \
    static void name##_oracle(expected *want, const call *c) {                                   \
        expect_layout(want, layout, as_mat4);                                                    \
    }

#define DESCRIBE_BOTH(name, layout)                        \
    DESCRIBE(mat4_##name, mat4, layout, ITEM(m4x_mat4, 0)) \
    DESCRIBE(affine_##name, affine, layout, with_bottom_row(c->in[0]))

DESCRIBE_BOTH(columns, M4X_GPU_MAT4)
DESCRIBE_BOTH(rows, M4X_GPU_MAT4_ROW_MAJOR)
DESCRIBE_BOTH(top_rows, M4X_GPU_3X4)
DESCRIBE_BOTH(mat3, M4X_GPU_MAT3)
DESCRIBE_BOTH(normals, M4X_GPU_NORMAL_MATRIX)

#define UPLOAD(type, name, bytes)                                                             \
    bytes, .out_strided = true,                                                               \
        .in = {{sizeof(m4x_##type), make_##type, .in_place = sizeof(m4x_##type) == (bytes)}}, \
        type##_##name, type##_##name##_array, type##_##name##_oracle

const operation upload_operations[] = {
    {"upload_mat4s", UPLOAD(mat4, columns, 64), 0x1CFC4ACC, 0x1CFC4ACC},
    {"upload_mat4s_row_major", UPLOAD(mat4, rows, 64), 0x4E901529, 0x4E901529},
    {"upload_mat4s_3x4", UPLOAD(mat4, top_rows, 48), 0x30C77FF9, 0x30C77FF9},
    {"upload_mat4s_mat3", UPLOAD(mat4, mat3, 48), 0x7E563EB3, 0x7E563EB3},
    {"upload_mat4s_normal_matrix", UPLOAD(mat4, normals, 48), 0x7C9EF76F, 0xABAC2E7C},
    {"upload_affines", UPLOAD(affine, columns, 64), 0xD777FF83, 0xD777FF83},
    {"upload_affines_row_major", UPLOAD(affine, rows, 64), 0x3FAE4C94, 0x3FAE4C94},
    {"upload_affines_3x4", UPLOAD(affine, top_rows, 48), 0x30C77FF9, 0x30C77FF9},
    {"upload_affines_mat3", UPLOAD(affine, mat3, 48), 0x7E563EB3, 0x7E563EB3},
    {"upload_affines_normal_matrix", UPLOAD(affine, normals, 48), 0x7C9EF76F, 0xABAC2E7C},
    {0},
};
