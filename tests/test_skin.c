/* Skinning: the cases that are easy to get wrong, and bad arguments. */
#include "support/check.h"

#include <fenv.h>

enum { COUNT = 21 }; /* a whole block and a tail on every back end */

typedef struct surface {
    m4x_vec3 position, normal;
    m4x_vec4 tangent;
} surface;

typedef struct vertex {
    surface bound;
    uint8_t joints[4], weights[4];
} vertex;

typedef struct scene {
    vertex in[COUNT];
    surface skinned[COUNT];
    m4x_skin_mesh mesh;
    m4x_skin_output out;
} scene;

static const surface slope = {{1, 2, 3}, {0.6f, 0.8f, 0}, {0.8f, -0.6f, 0, 1}};

static m4x_skin_output output_at(surface *s, size_t stride) {
    return (m4x_skin_output){{&s->position, stride}, {&s->normal, stride}, {&s->tangent, stride}};
}

static void set_up(scene *s, vertex each) {
    for (size_t i = 0; i < COUNT; i++) {
        s->in[i] = each;
    }
    memset(s->skinned, 0, sizeof s->skinned);
    s->out = output_at(s->skinned, sizeof(surface));
    s->mesh = (m4x_skin_mesh){.positions = {&s->in->bound.position, sizeof each},
                              .normals = {&s->in->bound.normal, sizeof each},
                              .tangents = {&s->in->bound.tangent, sizeof each},
                              .joints = {{s->in->joints, sizeof each, M4X_COMPONENT_UINT8}},
                              .weights = {{s->in->weights, sizeof each, M4X_COMPONENT_UINT8}},
                              .influences = 4};
}

static m4x_affine scaling(float x, float y, float z) {
    return (m4x_affine){{{x, 0, 0, 0}, {0, y, 0, 0}, {0, 0, z, 0}}};
}

static void assert_skins_to(vertex in, const m4x_affine *palette, size_t joint_count, surface want,
                            double tolerance) {
    FOR_EACH_BACKEND (backend) {
        scene s;
        set_up(&s, in);
        cr_assert_eq(m4x_skin(&s.out, &s.mesh, palette, joint_count, 0, COUNT), M4X_OK);
        s.out = output_at(&s.in->bound, sizeof in);
        m4x_skin_unchecked(&s.out, &s.mesh, palette, joint_count, 0, COUNT);
        for (size_t i = 0; i < COUNT; i++) {
            ASSERT_NEAR(s.skinned[i], want, tolerance, backend);
            ASSERT_NEAR(s.in[i].bound, s.skinned[i], 0, backend);
        }
    }
}

static void assert_scales_to(surface in, m4x_affine joint, surface want) {
    assert_skins_to((vertex){in, {0}, {255}}, &joint, 1, want, 3e-7);
}

Test(skin, quantised_weights_are_renormalised) {
    const m4x_affine moved = {{{1, 0, 0, 1000}, {0, 1, 0, 0}, {0, 0, 1, 0}}};
    const m4x_affine palette[] = {moved, moved};
    const surface in = {{1, 2, 3}, {0, 0, 1}, {1, 0, 0, -1}};
    assert_skins_to((vertex){in, {0, 1}, {127, 127}}, palette, 2,
                    (surface){{1001, 2, 3}, in.normal, in.tangent}, 0);
}

Test(skin, a_vertex_without_weight_is_copied) {
    const m4x_affine joint = scaling(-2, 3, NAN);
    const vertex in = {{{1, 2, 3}, {4, 5, 6}, {7, 8, 9, -1}}, {0, 200, 7, 255}, {0}};
    assert_skins_to(in, &joint, 1, in.bound, 0);
    assert_skins_to(in, NULL, 0, in.bound, 0);
}

Test(skin, the_joint_of_a_zero_weight_is_ignored) {
    const m4x_affine palette[] = {scaling(NAN, INFINITY, 1), scaling(2, 2, 2), scaling(NAN, 1, 1)};
    assert_skins_to((vertex){slope, {0, 255, 1, 2}, {0, 0, 9, 0}}, palette, 3,
                    (surface){{2, 4, 6}, slope.normal, slope.tangent}, 3e-7);
}

Test(skin, normals_stay_perpendicular_under_uneven_scale) {
    assert_scales_to(slope, scaling(9, 16, 1),
                     (surface){{9, 32, 3}, {0.8f, 0.6f, 0}, {0.6f, -0.8f, 0, 1}});
}

Test(skin, a_mirror_keeps_normals_outward_and_flips_the_handedness) {
    assert_scales_to(slope, scaling(-9, 16, 1),
                     (surface){{-9, 32, 3}, {-0.8f, 0.6f, 0}, {-0.6f, -0.8f, 0, -1}});
    assert_scales_to(slope, scaling(-1, -1, 1),
                     (surface){{-1, -2, 3}, {-0.6f, -0.8f, 0}, {-0.8f, 0.6f, 0, 1}});
}

Test(skin, units_do_not_matter) {
    const surface in = {{0, 0, 0}, slope.normal, slope.tangent};
    for (int exponent = -120; exponent <= 120; exponent += 5) {
        const float unit = ldexpf(1, exponent);
        assert_scales_to(in, scaling(-9 * unit, 16 * unit, unit),
                         (surface){{0, 0, 0}, {-0.8f, 0.6f, 0}, {-0.6f, -0.8f, 0, -1}});
    }
}

Test(skin, zero_scale_gives_unit_vectors_and_no_exception) {
    const m4x_affine palette[] = {scaling(1, 1, 1), scaling(-1, -1, 1)};
#ifdef FE_INVALID
    feclearexcept(FE_ALL_EXCEPT);
#endif
    assert_scales_to(slope, scaling(0, 0, 0), (surface){{0, 0, 0}, slope.normal, slope.tangent});
    assert_scales_to(slope, scaling(1, 0, 1), (surface){{1, 0, 3}, {0, 1, 0}, {1, 0, 0, 1}});
    assert_skins_to((vertex){slope, {0, 1}, {1, 1}}, palette, 2,
                    (surface){{0, 0, 3}, slope.normal, slope.tangent}, 0);
    assert_skins_to((vertex){slope, {0}, {0}}, palette, 2, slope, 0);
#ifdef FE_INVALID
    cr_assert_not(fetestexcept(FE_INVALID | FE_DIVBYZERO));
#endif
}

/* A long call prefetches each of the arrays, and there are most when nothing is interleaved. */
Test(skin, a_large_mesh_gives_the_bits_of_its_pieces) {
    enum { LARGE = 33001, PIECE = 541 }; /* 61 pieces */
    static m4x_vec4 in[3][LARGE], whole[3][LARGE], pieces[3][LARGE];
    static uint8_t joints[2][LARGE][4], weights[2][LARGE][4];
    const m4x_affine palette[] = {scaling(1, 2, 3), scaling(-2, 1, 1), scaling(4, 4, 4)};
    rng r = {LARGE};
    for (size_t i = 0; i < LARGE; i++) {
        for (size_t k = 0; k < 3; k++) {
            in[k][i] = (m4x_vec4){(float)random_below(&r, 99), (float)random_below(&r, 99), 1, 1};
        }
        for (size_t k = 0; k < 8; k++) {
            joints[k / 4][i][k % 4] = (uint8_t)random_below(&r, 3);
            weights[k / 4][i][k % 4] = (uint8_t)random_below(&r, 256);
        }
    }
    const m4x_skin_mesh mesh = {
        {in[0], 16},
        {in[1], 16},
        {in[2], 16},
        {{joints[0], 4, M4X_COMPONENT_UINT8}, {joints[1], 4, M4X_COMPONENT_UINT8}},
        {{weights[0], 4, M4X_COMPONENT_UINT8}, {weights[1], 4, M4X_COMPONENT_UINT8}},
        8};
    const m4x_skin_output to_whole = {{whole[0], 16}, {whole[1], 16}, {whole[2], 16}};
    const m4x_skin_output to_pieces = {{pieces[0], 16}, {pieces[1], 16}, {pieces[2], 16}};
    FOR_EACH_BACKEND (backend) {
        memset(whole, 0, sizeof whole);
        cr_assert_eq(m4x_skin(&to_whole, &mesh, palette, 3, 0, LARGE), M4X_OK);
        for (size_t first = 0; first < LARGE; first += PIECE) {
            cr_assert_eq(m4x_skin(&to_pieces, &mesh, palette, 3, first, PIECE), M4X_OK);
        }
        cr_assert_arr_eq(whole, pieces, sizeof whole, "%s", backend);
    }
}

Test(skin, a_weighted_joint_out_of_range_is_found_anywhere) {
    const m4x_affine palette[] = {scaling(1, 1, 1), scaling(2, 2, 2)};
    static const surface untouched[COUNT];
    FOR_EACH_BACKEND (backend) {
        for (size_t bad = 0; bad < COUNT; bad++) {
            scene s;
            set_up(&s, (vertex){slope, {1, 0, 1, 0}, {1, 1, 1, 1}});
            s.in[bad].joints[bad % 4] = 2;
            cr_assert_eq(m4x_skin_validate(&s.mesh, 2, COUNT), M4X_ERROR_JOINT_OUT_OF_RANGE);
            cr_assert_eq(m4x_skin(&s.out, &s.mesh, palette, 2, 0, COUNT),
                         M4X_ERROR_JOINT_OUT_OF_RANGE);
            cr_assert(same_bits(s.skinned, untouched, sizeof untouched), "%s", backend);
            cr_assert_eq(m4x_skin_validate(&s.mesh, 3, COUNT), M4X_OK);
            cr_assert_eq(m4x_skin_validate(&s.mesh, 2, bad), M4X_OK);
            cr_assert_eq(m4x_skin(&s.out, &s.mesh, palette, 2, bad + 1, COUNT - bad - 1), M4X_OK);
        }
    }
}

static void assert_refused(const scene *s, size_t first, m4x_status want, int line) {
    static const surface untouched[COUNT];
    const m4x_affine joint = scaling(2, 2, 2);
    cr_assert_eq(m4x_skin(&s->out, &s->mesh, &joint, 1, first, COUNT), want, "line %d", line);
    cr_assert(same_bits(s->skinned, untouched, sizeof untouched), "line %d", line);
}

#define REFUSES(change, status)                      \
    do {                                             \
        scene s;                                     \
        size_t first = 0;                            \
        set_up(&s, (vertex){slope, {0}, {255}});     \
        change;                                      \
        assert_refused(&s, first, status, __LINE__); \
    } while (0)

Test(skin, bad_arguments_name_their_cause_and_write_nothing) {
    REFUSES(s.mesh.influences = 0, M4X_ERROR_INFLUENCE_COUNT);
    REFUSES(s.mesh.influences = 9, M4X_ERROR_INFLUENCE_COUNT);
    REFUSES(s.mesh.joints[0].component = M4X_COMPONENT_FLOAT, M4X_ERROR_UNKNOWN_ENUM);
    REFUSES(s.mesh.weights[0].component = 0, M4X_ERROR_UNKNOWN_ENUM);
    REFUSES(s.mesh.positions.data = NULL, M4X_ERROR_NULL_POINTER);
    REFUSES(s.mesh.normals.data = NULL, M4X_ERROR_NULL_POINTER);
    REFUSES(s.mesh.weights[0].data = NULL, M4X_ERROR_NULL_POINTER);
    REFUSES(s.out.positions.data = NULL, M4X_ERROR_NULL_POINTER);
    REFUSES(s.mesh.positions.stride = 8, M4X_ERROR_STRIDE_TOO_SMALL);
    REFUSES(s.mesh.joints[0].stride = 3, M4X_ERROR_STRIDE_TOO_SMALL);
    REFUSES(s.out.tangents.stride = 12, M4X_ERROR_STRIDE_TOO_SMALL);
    REFUSES((s.mesh.influences = 5, s.mesh.joints[0].stride = 4), M4X_ERROR_STRIDE_TOO_SMALL);
    REFUSES(s.out.normals.stride = 42, M4X_ERROR_MISALIGNED);
    REFUSES((s.mesh.influences = 5,
             s.mesh.weights[1] = (m4x_influence_input){s.in->weights + 1, 0, M4X_COMPONENT_UINT16}),
            M4X_ERROR_MISALIGNED);
    REFUSES(s.mesh.normals.stride = (size_t)-48, M4X_ERROR_SIZE_OVERFLOW);
    REFUSES(first = SIZE_MAX - 3, M4X_ERROR_SIZE_OVERFLOW);
    REFUSES(s.mesh.positions = ((m4x_vertex_input){s.skinned, 0}), M4X_ERROR_IN_PLACE_STRIDES);

    scene s;
    set_up(&s, (vertex){slope, {0}, {255}});
    cr_assert_eq(m4x_skin(&s.out, &s.mesh, NULL, 1, 0, COUNT), M4X_ERROR_NULL_POINTER);
    cr_assert_eq(m4x_skin(&s.out, &s.mesh, NULL, 0, 0, COUNT), M4X_ERROR_JOINT_OUT_OF_RANGE);
    cr_assert_eq(m4x_skin(NULL, NULL, NULL, 0, 0, 1), M4X_ERROR_NULL_POINTER);
    cr_assert_eq(m4x_skin(NULL, NULL, NULL, 0, 0, 0), M4X_OK);
    cr_assert_eq(m4x_skin_validate(NULL, 1, 1), M4X_ERROR_NULL_POINTER);
}

Test(skin, the_palette_follows_the_joint_list) {
    m4x_affine world[5], inverse_bind[COUNT], palette[COUNT], before[COUNT];
    uint32_t nodes[COUNT];
    for (uint32_t i = 0; i < COUNT; i++) {
        world[i % 5] = scaling((float)(i % 5), 1, 1);
        inverse_bind[i] = (m4x_affine){{{1, 0, 0, (float)i}, {0, 1, 0, 0}, {0, 0, 1, 0}}};
        nodes[i] = i * 3 % 5;
    }
    FOR_EACH_BACKEND (backend) {
        memset(palette, 0, sizeof palette);
        cr_assert_eq(m4x_skin_palette(palette, inverse_bind, world, 5, nodes, COUNT), M4X_OK);
        for (size_t i = 0; i < COUNT; i++) {
            m4x_affine want = world[nodes[i]];
            want.rows[0][3] = (float)(nodes[i] * i);
            ASSERT_NEAR(palette[i], want, 0, backend);
        }
    }
    memcpy(before, palette, sizeof before);
    cr_assert_eq(m4x_skin_palette(palette, before, world, 4, nodes, COUNT),
                 M4X_ERROR_INDEX_OUT_OF_RANGE);
    cr_assert_eq(m4x_skin_palette(palette, before, world, 5, NULL, 6),
                 M4X_ERROR_INDEX_OUT_OF_RANGE);
    cr_assert_eq(m4x_skin_palette(palette, NULL, world, 5, NULL, 5), M4X_ERROR_NULL_POINTER);
    cr_assert(same_bits(palette, before, sizeof before));
}
