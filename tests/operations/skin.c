/* mat4x/skin.h. Each attribute has a format of its own here; test_skin.c crosses them all. */
#include "operation.h"

#include <mat4x/skin.h>

#include <math.h>
#include <stdlib.h>

enum { JOINTS = 16 };

typedef enum attribute { POSITION, NORMAL, TANGENT } attribute;

static const struct format {
    size_t influences;
    m4x_component joints, weights;
} formats[] = {[POSITION] = {4, M4X_COMPONENT_UINT16, M4X_COMPONENT_FLOAT},
               [NORMAL] = {8, M4X_COMPONENT_UINT8, M4X_COMPONENT_UINT8},
               [TANGENT] = {3, M4X_COMPONENT_UINT16, M4X_COMPONENT_UINT16}};

/* The inputs are the palette, the attribute, joints and weights. */
static void skin(const call *c, attribute which) {
    const struct format f = formats[which];
    void *const spare = calloc(c->count + 1, sizeof(m4x_vec3));
    m4x_skin_output out = {.positions = {spare, 0}};
    m4x_skin_mesh mesh = {.positions = {spare, 0},
                          .joints = {{c->in[2], 0, f.joints}},
                          .weights = {{c->in[3], 0, f.weights}},
                          .influences = f.influences};
    m4x_vertex_output *const outs[] = {&out.positions, &out.normals, &out.tangents};
    m4x_vertex_input *const ins[] = {&mesh.positions, &mesh.normals, &mesh.tangents};
    *outs[which] = (m4x_vertex_output){c->out, c->out_stride};
    *ins[which] = (m4x_vertex_input){c->in[1], c->in_stride};
    m4x_skin(&out, &mesh, c->in[0], JOINTS, 0, c->count);
    free(spare);
}

static void positions(const call *c) { skin(c, POSITION); }
static void normals(const call *c) { skin(c, NORMAL); }
static void tangents(const call *c) { skin(c, TANGENT); }

static real magnitude(real x) { return x < 0 ? -x : x; }

static real component(const void *data, m4x_component type, size_t k) {
    return type == M4X_COMPONENT_FLOAT   ? ((const float *)data)[k]
           : type == M4X_COMPONENT_UINT8 ? (float)((const uint8_t *)data)[k]
                                         : (float)((const uint16_t *)data)[k];
}

/* A sum, with the sum of its terms' magnitudes. */
typedef struct tally {
    real value, size;
} tally;

static void add_product(tally *sum, tally a, tally b, real sign) {
    sum->value += sign * a.value * b.value;
    sum->size += a.size * b.size;
}

static tally exact(real x) { return (tally){x, magnitude(x)}; }

typedef struct blended {
    tally m[3][4], cofactors[3][3], determinant;
} blended;

static blended blend(const call *c, struct format f) {
    blended b = {0};
    real total = 0;
    for (size_t k = 0; k < f.influences; k++) {
        total += component(c->in[3], f.weights, k);
    }
    for (size_t k = 0; k < f.influences; k++) {
        const m4x_affine *const joint =
            ITEMS(m4x_affine, 0) + (int)component(c->in[2], f.joints, k);
        const tally weight = exact(component(c->in[3], f.weights, k) / total);
        for (size_t i = 0; i < 12; i++) {
            add_product(&b.m[i / 4][i % 4], exact(joint->rows[i / 4][i % 4]), weight, 1);
        }
    }
    for (size_t i = 0; i < 9; i++) {
        const tally *const p = b.m[(i / 3 + 1) % 3], *const q = b.m[(i / 3 + 2) % 3];
        add_product(&b.cofactors[i / 3][i % 3], p[(i + 1) % 3], q[(i + 2) % 3], 1);
        add_product(&b.cofactors[i / 3][i % 3], p[(i + 2) % 3], q[(i + 1) % 3], -1);
    }
    for (size_t i = 0; i < 3; i++) {
        add_product(&b.determinant, b.m[0][i], b.cofactors[0][i], 1);
    }
    return b;
}

static expected row_times(const tally *row, const float *v, tally sum, size_t roundings) {
    for (size_t i = 0; i < 3; i++) {
        add_product(&sum, row[i], exact(v[i]), 1);
    }
    return (expected){sum.value, (real)roundings * U * sum.size};
}

static void position_oracle(expected *want, const call *c) {
    const blended b = blend(c, formats[POSITION]);
    for (size_t i = 0; i < 3; i++) {
        want[i] = row_times(b.m[i], c->in[1], b.m[i][3], 2 * formats[POSITION].influences + 4);
    }
}

static void normalize(expected *v) {
    real squared = 0, error = 0;
    for (size_t i = 0; i < 3; i++) {
        squared += v[i].value * v[i].value;
        error += v[i].error;
    }
    const real length = sqrt((double)squared);
    for (size_t i = 0; i < 3; i++) {
        v[i] = (expected){v[i].value / length, error / length + 4 * U};
    }
}

/* Either sign is right where the determinant is rounding noise. */
static expected handedness(const blended *b) {
    const bool flat = magnitude(b->determinant.value) < 64 * U * b->determinant.size;
    return (expected){b->determinant.value < 0 ? -1 : 1, flat ? 2 : 0};
}

static void normal_oracle(expected *want, const call *c) {
    const blended b = blend(c, formats[NORMAL]);
    const expected sign = handedness(&b);
    for (size_t i = 0; i < 3; i++) {
        want[i] = row_times(b.cofactors[i], c->in[1], exact(0), 4 * formats[NORMAL].influences + 5);
    }
    normalize(want);
    for (size_t i = 0; i < 3; i++) {
        want[i] = (expected){want[i].value * sign.value, want[i].error + sign.error};
    }
}

static void tangent_oracle(expected *want, const call *c) {
    const blended b = blend(c, formats[TANGENT]);
    for (size_t i = 0; i < 3; i++) {
        want[i] = row_times(b.m[i], c->in[1], exact(0), 2 * formats[TANGENT].influences + 3);
    }
    normalize(want);
    want[3] = handedness(&b);
    want[3].value *= ITEM(m4x_vec4, 1).w;
}

static void palette(const call *c) {
    m4x_skin_palette(c->out, c->in[1], c->in[0], c->count, NULL, c->count);
}

static void palette_oracle(expected *want, const call *c) {
    for (size_t i = 0; i < 12; i++) {
        const float *const row = ITEM(m4x_affine, 0).rows[i / 4];
        const m4x_affine *const b = c->in[1];
        const tally column[3] = {exact(b->rows[0][i % 4]), exact(b->rows[1][i % 4]),
                                 exact(b->rows[2][i % 4])};
        want[i] = row_times(column, row, exact(i % 4 == 3 ? row[3] : 0), 4);
    }
}

static void make_joint(void *item, rng *r) {
    m4x_mat4 m;
    make_world_mat4(&m, r);
    for (size_t i = 0; i < 12; i++) {
        ((m4x_affine *)item)->rows[i / 4][i % 4] = m.m[i / 4 + i % 4 * 4];
    }
}

static void make_palette(void *item, rng *r) {
    for (size_t i = 0; i < JOINTS; i++) {
        make_joint((m4x_affine *)item + i, r);
    }
}

/* Some are short enough for the slow path. */
static void make_normal(void *item, rng *r) {
    random_unit(item, 3, r);
    const float length = random_below(r, 16) == 0 ? 0x1p-60f : 1;
    for (size_t i = 0; i < 3; i++) {
        ((float *)item)[i] *= length;
    }
}

static void make_tangent(void *item, rng *r) {
    make_normal(item, r);
    ((m4x_vec4 *)item)->w = random_below(r, 2) ? 1.0f : -1.0f;
}

static uint32_t random_joint(rng *r, size_t k) { return (void)k, random_below(r, JOINTS); }

/* Many are zero, but never the first. */
static uint32_t random_weight(rng *r, size_t k) {
    return k > 0 && random_below(r, 3) == 0 ? 0 : 1 + random_below(r, 255);
}

#define LIST_MAKER(name, type, count, value)   \
    static void name(void *item, rng *r) {     \
        for (size_t k = 0; k < (count); k++) { \
            ((type *)item)[k] = (type)(value); \
        }                                      \
    }

LIST_MAKER(make_four_joints, uint16_t, 4, random_joint(r, k))
LIST_MAKER(make_four_weights, float, 4, (float)random_weight(r, k) / 255.0f)
LIST_MAKER(make_eight_joints, uint8_t, 8, random_joint(r, k))
LIST_MAKER(make_eight_weights, uint8_t, 8, random_weight(r, k))
LIST_MAKER(make_three_joints, uint16_t, 3, random_joint(r, k))
LIST_MAKER(make_three_weights, uint16_t, 3, random_weight(r, k) * 257)

#define PALETTE {JOINTS * sizeof(m4x_affine), make_palette, .shared = true}
#define STREAM(type, maker) {sizeof(type), maker, .strided = true, .in_place = true}
#define LIST(type, maker) {sizeof(type), .make = (maker)}
#define AFFINES {sizeof(m4x_affine), make_joint, .in_place = true}

const operation skin_operations[] = {
    {"skin_palette", sizeof(m4x_affine), .in = {AFFINES, AFFINES}, NULL, palette, palette_oracle,
     0x2A19DCF5, 0x796FA60E},
    {"skin_positions", sizeof(m4x_vec3), .out_strided = true,
     .in = {PALETTE, STREAM(m4x_vec3, make_vec3), LIST(uint16_t[4], make_four_joints),
            LIST(float[4], make_four_weights)},
     NULL, positions, position_oracle, 0x3AD22EC5, 0x0BC284DA},
    {"skin_normals", sizeof(m4x_vec3), .out_strided = true,
     .in = {PALETTE, STREAM(m4x_vec3, make_normal), LIST(uint8_t[8], make_eight_joints),
            LIST(uint8_t[8], make_eight_weights)},
     NULL, normals, normal_oracle, 0x85FD1F97, 0x4FA31C7B},
    {"skin_tangents", sizeof(m4x_vec4), .out_strided = true,
     .in = {PALETTE, STREAM(m4x_vec4, make_tangent), LIST(uint16_t[3], make_three_joints),
            LIST(uint16_t[3], make_three_weights)},
     NULL, tangents, tangent_oracle, 0xBC64B081, 0xA49F5E59},
    {0},
};
