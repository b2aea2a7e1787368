/* Structures of arrays give the bits of the calls on plain arrays, whatever spare lanes hold. */
#include "support/check.h"
#include "support/pages.h"

#include <fenv.h>

enum { MOST = 35, BLOCKS = M4X_SOA_BLOCKS(MOST) };

_Static_assert(sizeof(m4x_mat4_soa) == 1024 && _Alignof(m4x_mat4_soa) == 4,
               "one layout everywhere");

/* Some are singular, and some invertible only by the slow path. */
static void make_matrices(m4x_mat4 *m, uint64_t seed) {
    rng r = {seed};
    for (size_t i = 0; i < MOST; i++) {
        make_any_mat4(m + i, &r);
        const float factors[] = {0, 0x1p-70f, 1, 1, 1, 1, 1}, factor = factors[random_below(&r, 7)];
        for (size_t row = 0; row < 4; row++) {
            m[i].m[row] *= factor;
        }
    }
}

/* Spare lanes get values that would raise an exception, or count as singular. */
static void pack_with_garbage(m4x_mat4_soa *blocks, const m4x_mat4 *m, size_t count) {
    static const uint32_t garbage[] = {0x7F800001, 0x7F800000, 0xFF800000, 0x7FC00000, 0};
    m4x_mat4_to_soa(blocks, m, count);
    for (size_t i = count; i % M4X_SOA_LANES != 0; i++) {
        for (size_t entry = 0; entry < 16; entry++) {
            memcpy(blocks[i / M4X_SOA_LANES].m[entry] + i % M4X_SOA_LANES,
                   garbage + (i + entry) % COUNT_OF(garbage), sizeof(float));
        }
    }
}

static void assert_blocks_hold(const m4x_mat4_soa *blocks, const m4x_mat4 *m, size_t count) {
    bool same = true;
    for (size_t i = 0; i < M4X_SOA_BLOCKS(count) * M4X_SOA_LANES; i++) {
        for (size_t entry = 0; entry < 16; entry++) {
            const float *const got = blocks[i / M4X_SOA_LANES].m[entry] + i % M4X_SOA_LANES;
            same &= i < count ? same_bits(got, m[i].m + entry, sizeof *got)
                              : fpclassify(*got) == FP_ZERO;
        }
    }
    cr_assert(same, "%u matrices on %s", (unsigned)count, m4x_backend_name());
}

/* Calls `test` for every count and back end, with two arrays of blocks that end at a guard page. */
static void for_every_count(void (*test)(m4x_mat4_soa *x, m4x_mat4_soa *y, size_t count)) {
    const islands arenas = islands_create(sizeof(m4x_mat4_soa[BLOCKS]), 2);
#ifdef FE_INVALID
    feclearexcept(FE_ALL_EXCEPT);
#endif
    FOR_EACH_BACKEND (backend) {
        for (size_t count = 0; count <= MOST; count++) {
            unsigned char *const x =
                arenas.start + arenas.size - M4X_SOA_BLOCKS(count) * sizeof(m4x_mat4_soa);
            test((m4x_mat4_soa *)x, (m4x_mat4_soa *)(x + arenas.stride), count);
        }
#ifdef FE_INVALID
        cr_assert_not(fetestexcept(FE_INVALID | FE_DIVBYZERO), "%s", backend);
#endif
    }
    islands_destroy(arenas);
}

static void convert(m4x_mat4_soa *x, m4x_mat4_soa *y, size_t count) {
    m4x_mat4 m[MOST], back[MOST];
    make_matrices(m, 1);
    memset(x, 0xFF, M4X_SOA_BLOCKS(count) * sizeof *x);
    m4x_mat4_to_soa(x, m, count);
    assert_blocks_hold(x, m, count);
    pack_with_garbage(y, m, count);
    m4x_mat4_from_soa(back, y, count);
    cr_assert(same_bits(back, m, count * sizeof *m));
}
Test(soa, conversion_is_exact_and_clears_spare_lanes) { for_every_count(convert); }

static void multiply(m4x_mat4_soa *x, m4x_mat4_soa *y, size_t count) {
    m4x_mat4 a[MOST], b[MOST], want[MOST];
    m4x_mat4_soa apart[BLOCKS], *const outputs[] = {apart, x, y};
    make_matrices(a, 2);
    make_matrices(b, 3);
    m4x_mat4_mul_array(want, a, b, count);
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        pack_with_garbage(x, a, count);
        pack_with_garbage(y, b, count);
        m4x_mat4_mul_soa(outputs[i], x, y, count);
        assert_blocks_hold(outputs[i], want, count);
    }
}
Test(soa, products_match_those_of_plain_arrays) { for_every_count(multiply); }

static void invert(m4x_mat4_soa *x, m4x_mat4_soa *y, size_t count) {
    m4x_mat4 m[MOST], want[MOST];
    make_matrices(m, count);
    const size_t failures = m4x_mat4_inverse_array(want, m, count);
    pack_with_garbage(x, m, count);
    cr_assert_eq(m4x_mat4_inverse_soa(y, x, count), failures);
    assert_blocks_hold(y, want, count);
    cr_assert_eq(m4x_mat4_inverse_soa(x, x, count), failures);
    assert_blocks_hold(x, want, count);
}
Test(soa, inverses_and_failures_match_those_of_plain_arrays) { for_every_count(invert); }

Test(soa, separate_coordinates_match_packed_points) {
    const islands arenas = islands_create(sizeof(float[MOST]), 6);
    m4x_mat4 m;
    float points[MOST][3], want[MOST][3];
    rng r = {4};
    make_any_mat4(&m, &r);
    for (size_t i = 0; i < MOST; i++) {
        make_vec3(points[i], &r);
    }
    FOR_EACH_BACKEND (backend) {
        m4x_mat4_transform_points_soa(NULL, NULL, NULL, m, NULL, NULL, NULL, 0);
        cr_assert_eq(m4x_mat4_transform_points(want, 0, m, points, 0, MOST), M4X_OK);
        for (size_t count = 1; count <= MOST; count++) {
            float *v[6];
            for (size_t k = 0; k < 6; k++) {
                v[k] = (float *)(arenas.start + k * arenas.stride + arenas.size) - count;
            }
            for (size_t i = 0; i < 3 * count; i++) {
                v[i % 3][i / 3] = points[i / 3][i % 3];
            }
            float *const swapped[3] = {v[1], v[2], v[0]};
            m4x_mat4_transform_points_soa(v[3], v[4], v[5], m, v[0], v[1], v[2], count);
            m4x_mat4_transform_points_soa(v[1], v[2], v[0], m, v[0], v[1], v[2], count);
            for (size_t i = 0; i < 3 * count; i++) {
                ASSERT_NEAR(v[3 + i % 3][i / 3], want[i / 3][i % 3], 0, backend);
                ASSERT_NEAR(swapped[i % 3][i / 3], want[i / 3][i % 3], 0, backend);
            }
        }
    }
    islands_destroy(arenas);
}
