/* Known answers for GPU layouts, and the index lists and argument checks of uploads. */
#include "operations/scene.h"
#include "support/check.h"
#include "support/quiet.h"

#define MAT3(...) ((m4x_gpu_mat3){{__VA_ARGS__}})

enum { ITEMS = 37 };

Test(gpu, a_mat3_is_padded_with_zeros) {
    const float columns[9] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    const m4x_mat4 m = {{1, 2, 3, NAN, 4, 5, 6, -1, 7, 8, 9, INFINITY, 1, 1, 1, 1}};
    const m4x_gpu_mat3 want = {{1, 2, 3, 0, 4, 5, 6, 0, 7, 8, 9, 0}};
    FOR_EACH_CALLER (m4x) {
        ASSERT_NEAR(m4x->gpu_mat3_from_columns(columns), want, 0, m4x->name);
        ASSERT_NEAR(m4x->gpu_mat3_from_mat4(m), want, 0, m4x->name);
    }
}

static void assert_normal_matrix(m4x_mat4 m, m4x_gpu_mat3 want, double tolerance) {
    m4x_mat4 in[ITEMS];
    m4x_gpu_mat3 out[ITEMS];
    for (size_t i = 0; i < ITEMS; i++) {
        in[i] = i == 5 ? m : diagonal(1, 2, 4, 1);
    }
    FOR_EACH_CALLER (m4x) {
        ASSERT_NEAR(m4x->mat4_normal_matrix(m), want, tolerance, m4x->name);
        ASSERT_NEAR(m4x->affine_normal_matrix(top_rows_of(&m)), want, tolerance, m4x->name);
    }
    FOR_EACH_BACKEND (backend) {
        cr_assert_eq(m4x_upload_mat4s(out, 0, M4X_GPU_NORMAL_MATRIX, in, ITEMS, NULL, ITEMS),
                     M4X_OK);
        ASSERT_NEAR(out[5], want, tolerance, backend);
        ASSERT_NEAR(out[6], MAT3(1, 0, 0, 0, 0, 0.5f, 0, 0, 0, 0, 0.25f, 0), 0, backend);
    }
}

static void try_awkward_scales(void) {
    const m4x_gpu_mat3 identity = {{[0] = 1, [5] = 1, [10] = 1}};
    assert_normal_matrix(diagonal(-2, 4, 1, 1), MAT3([0] = -0.5f, [5] = 0.25f, [10] = 1), 1e-6);
    assert_normal_matrix(diagonal(1e-15f, 1e-15f, 1e-15f, 1),
                         MAT3([0] = 1e15f, [5] = 1e15f, [10] = 1e15f), 1e9);
    assert_normal_matrix(BY_ROWS(1, 0, 0, 1e30f, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1), identity,
                         1e-6);
    assert_normal_matrix(diagonal(3, 0, 3, 1), MAT3([5] = 1), 0);
    assert_normal_matrix(diagonal(3, 0, 0, 1), identity, 0);
    assert_normal_matrix(diagonal(0, 0, 0, 1), identity, 0);
}

Test(gpu, normals_survive_mirrored_tiny_and_zero_scale) {
    ASSERT_QUIET(try_awkward_scales(), "a normal matrix");
    assert_normal_matrix(diagonal(1, NAN, 1, 1), MAT3([0] = 1, [5] = 1, [10] = 1), 0);
}

Test(gpu, an_index_list_picks_the_transforms) {
    m4x_mat4 mat4s[ITEMS], all[ITEMS], picked[2 * ITEMS];
    m4x_affine affines[ITEMS];
    uint32_t indices[2 * ITEMS];
    rng r = {1};
    for (size_t i = 0; i < COUNT_OF(indices); i++) {
        indices[i] = random_below(&r, ITEMS);
        make_placement(mat4s + i / 2, &r);
        affines[i / 2] = top_rows_of(mat4s + i / 2);
    }
    FOR_EACH_BACKEND (backend) {
        for (unsigned trial = 0; trial < 10; trial++) {
            const m4x_gpu_layout layout = (m4x_gpu_layout)(trial / 2);
            cr_assert_eq(m4x_upload_mat4s(all, sizeof *all, layout, mat4s, ITEMS, NULL, ITEMS),
                         M4X_OK);
            memset(picked, 0xFF, sizeof picked);
            cr_assert_eq(trial % 2 ? m4x_upload_mat4s(picked, sizeof *picked, layout, mat4s, ITEMS,
                                                      indices, COUNT_OF(indices))
                                   : m4x_upload_affines(picked, sizeof *picked, layout, affines,
                                                        ITEMS, indices, COUNT_OF(indices)),
                         M4X_OK);
            for (size_t i = 0; i < COUNT_OF(indices); i++) {
                cr_assert(same_bits(picked + i, all + indices[i], m4x_gpu_layout_size(layout)),
                          "%s: layout %u", backend, trial / 2);
            }
        }
    }
}

Test(gpu, mat4s_can_be_packed_in_place) {
    FOR_EACH_BACKEND (backend) {
        for (int layout = M4X_GPU_3X4; layout <= M4X_GPU_NORMAL_MATRIX; layout++) {
            m4x_mat4 data[ITEMS];
            m4x_affine want[ITEMS];
            rng r = {2};
            for (size_t i = 0; i < ITEMS; i++) {
                make_placement(data + i, &r);
            }
            cr_assert_eq(
                m4x_upload_mat4s(want, 0, (m4x_gpu_layout)layout, data, ITEMS, NULL, ITEMS),
                M4X_OK);
            cr_assert_eq(
                m4x_upload_mat4s(data, 0, (m4x_gpu_layout)layout, data, ITEMS, NULL, ITEMS),
                M4X_OK);
            cr_assert(same_bits(data, want, sizeof want), "%s", backend);
        }
    }
}

Test(gpu, bad_arguments_are_refused_and_nothing_is_written) {
    const m4x_gpu_layout unknown = (m4x_gpu_layout)5;
    const m4x_mat4 before = diagonal(1, 2, 3, 4), in[2] = {{{0}}};
    const m4x_affine affine = {{{0}}};
    const uint32_t indices[3] = {0, 1, 2};
    m4x_mat4 out[3] = {before};
    FOR_EACH_CALLER (m4x) {
        cr_assert_eq(m4x->gpu_layout_size(M4X_GPU_MAT4_ROW_MAJOR), 64);
        cr_assert_eq(m4x->gpu_layout_size(M4X_GPU_MAT3), 48);
        cr_assert_eq(m4x->gpu_layout_size(unknown), 0);
        cr_assert_eq(m4x->gpu_write_mat4(out, unknown, *in), M4X_ERROR_UNKNOWN_ENUM);
        cr_assert_eq(m4x->gpu_write_affine(out, unknown, affine), M4X_ERROR_UNKNOWN_ENUM);
    }
    cr_assert_eq(m4x_upload_mat4s(out, 0, unknown, in, 2, NULL, 2), M4X_ERROR_UNKNOWN_ENUM);
    cr_assert_eq(m4x_upload_mat4s(out, 48, M4X_GPU_MAT4, in, 2, NULL, 2),
                 M4X_ERROR_STRIDE_TOO_SMALL);
    cr_assert_eq(m4x_upload_affines(out, 44, M4X_GPU_MAT3, &affine, 1, NULL, 1),
                 M4X_ERROR_STRIDE_TOO_SMALL);
    cr_assert_eq(m4x_upload_mat4s(out, 66, M4X_GPU_MAT4, in, 2, NULL, 2), M4X_ERROR_MISALIGNED);
    cr_assert_eq(m4x_upload_mat4s(NULL, 0, M4X_GPU_MAT4, in, 2, NULL, 2), M4X_ERROR_NULL_POINTER);
    cr_assert_eq(m4x_upload_mat4s(out, 0, M4X_GPU_MAT4, NULL, 2, NULL, 2), M4X_ERROR_NULL_POINTER);
    cr_assert_eq(m4x_upload_mat4s(out, 0, M4X_GPU_MAT4, in, 2, NULL, 3),
                 M4X_ERROR_INDEX_OUT_OF_RANGE);
    cr_assert_eq(m4x_upload_mat4s(out, 0, M4X_GPU_MAT4, in, 2, indices, 3),
                 M4X_ERROR_INDEX_OUT_OF_RANGE);
    cr_assert_eq(m4x_upload_mat4s(out, 0, M4X_GPU_MAT4, in, 2, indices, SIZE_MAX),
                 M4X_ERROR_SIZE_OVERFLOW);
    cr_assert_eq(m4x_upload_affines(out, 0, M4X_GPU_MAT4, (m4x_affine *)out, 2, NULL, 2),
                 M4X_ERROR_IN_PLACE_STRIDES);
    cr_assert_eq(m4x_upload_affines(NULL, 0, M4X_GPU_MAT4, NULL, 0, NULL, 0), M4X_OK);
    ASSERT_NEAR(out[0], before, 0, "a refused call");
}
