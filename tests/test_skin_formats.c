/* Every way of storing joints and weights skins alike, and only the mesh's own bytes are read. */
#include "support/check.h"
#include "support/pages.h"

enum { COUNT = 149 /* more than a batch */, JOINTS = 300, MOST_BYTES = 8 * sizeof(float) };

typedef enum layout { SIDE_BY_SIDE, TWO_SETS, GUARDED_VERTICES, LAYOUTS } layout;

typedef struct trial {
    m4x_affine palette[JOINTS];
    m4x_vec3 positions[COUNT], skinned[COUNT];
    uint16_t joints[COUNT][8], weights[COUNT][8];
    islands packed[4], scattered[4];
} trial;

static size_t size_of(m4x_component component) {
    return component == M4X_COMPONENT_FLOAT ? 4 : component == M4X_COMPONENT_UINT16 ? 2 : 1;
}

/* Stores `width` of each vertex's `values`, so that the memory's last byte is theirs. */
static m4x_influence_input store(islands memory, const uint16_t *values, size_t width,
                                 m4x_component component) {
    const size_t size = width * size_of(component), stride = memory.count > 1 ? memory.stride : 0;
    unsigned char *const data = memory.start + memory.size - (stride ? size : COUNT * size);
    for (size_t i = 0; i < COUNT * width; i++) {
        void *const vertex = data + i / width * (stride ? stride : size);
        const uint16_t value = values[i / width * 8 + i % width];
        if (component == M4X_COMPONENT_FLOAT) {
            ((float *)vertex)[i % width] = value;
        } else if (component == M4X_COMPONENT_UINT16) {
            ((uint16_t *)vertex)[i % width] = value;
        } else {
            ((uint8_t *)vertex)[i % width] = (uint8_t)value;
        }
    }
    return (m4x_influence_input){data, stride, component};
}

static void store_sets(m4x_influence_input *sets, const islands *memory, const uint16_t *values,
                       size_t influences, m4x_component component, layout l) {
    const size_t in_first = l == SIDE_BY_SIDE || influences < 4 ? influences : 4;
    sets[0] = store(memory[0], values, in_first, component);
    if (in_first < influences) { /* glTF lets the sets differ */
        const m4x_component other = l == TWO_SETS ? M4X_COMPONENT_UINT16 : component;
        sets[1] = store(memory[1], values + 4, influences - 4, other);
    }
}

/* A quarter of the weights are zero, and their joints are as large as can be. */
static void make_influences(trial *t, m4x_component joints, m4x_component weights, rng *r) {
    const bool small_joints = joints == M4X_COMPONENT_UINT8;
    for (size_t i = 0; i < COUNT * 8; i++) {
        const uint32_t joint = random_below(r, small_joints ? 256 : JOINTS);
        const uint32_t weight = random_below(r, weights == M4X_COMPONENT_UINT8 ? 256 : 65536);
        const bool unused = random_below(r, 4) == 0;
        t->joints[i / 8][i % 8] = (uint16_t)(unused ? UINT16_MAX : joint);
        t->weights[i / 8][i % 8] = (uint16_t)(unused ? 0 : weight);
    }
}

/* The mean of the moved points, where the library moves by the mean of the matrices. */
static m4x_vec3 reference(const trial *t, size_t vertex, size_t influences) {
    const m4x_vec3 p = t->positions[vertex];
    double sum[3] = {0}, total = 0;
    for (size_t k = 0; k < influences; k++) {
        const double weight = t->weights[vertex][k];
        for (size_t i = 0; i < 3 && weight > 0; i++) {
            const float *const row = t->palette[t->joints[vertex][k]].rows[i];
            sum[i] += weight * (row[0] * p.x + row[1] * p.y + row[2] * p.z + row[3]);
        }
        total += weight;
    }
    return total > 0 ? (m4x_vec3){(float)(sum[0] / total), (float)(sum[1] / total),
                                  (float)(sum[2] / total)}
                     : p;
}

static void try_mesh(trial *t, const m4x_skin_mesh *mesh) {
    m4x_vec3 want[COUNT], in_jobs[COUNT];
    for (size_t i = 0; i < COUNT; i++) {
        want[i] = reference(t, i, mesh->influences);
    }
    const m4x_skin_output whole = {.positions = {t->skinned, 0}},
                          parts = {.positions = {in_jobs, 0}};
    FOR_EACH_BACKEND (backend) {
        memset(t->skinned, 0, sizeof t->skinned);
        memset(in_jobs, 0, sizeof in_jobs);
        cr_assert_eq(m4x_skin(&whole, mesh, t->palette, JOINTS, 0, COUNT), M4X_OK);
        assert_floats_near(t->skinned, want, sizeof want, 4e-4, backend, __FILE__, __LINE__);
        m4x_skin_unchecked(&parts, mesh, t->palette, JOINTS, COUNT - 32, 32);
        m4x_skin_unchecked(&parts, mesh, t->palette, JOINTS, 5, COUNT - 37);
        m4x_skin_unchecked(&parts, mesh, t->palette, JOINTS, 0, 5);
        cr_assert(same_bits(in_jobs, t->skinned, sizeof in_jobs), "%s", backend);
    }
}

Test(skin_formats, every_format_and_influence_count) {
    static const m4x_component types[] = {M4X_COMPONENT_UINT8, M4X_COMPONENT_UINT16,
                                          M4X_COMPONENT_FLOAT};
    static trial t;
    rng r = {1};
    for (size_t i = 0; i < JOINTS; i++) {
        m4x_mat4 m;
        make_dense_mat4(&m, &r);
        memcpy(t.palette + i, &m, sizeof *t.palette);
        make_vec3(t.positions + i % COUNT, &r);
    }
    for (size_t i = 0; i < 4; i++) {
        t.packed[i] = islands_create(COUNT * MOST_BYTES, 1);
        t.scattered[i] = islands_create(MOST_BYTES, COUNT);
    }
    for (size_t format = 0; format < 6; format++) {
        const m4x_component joints = types[format % 2], weights = types[format / 2];
        make_influences(&t, joints, weights, &r);
        for (size_t i = 0; i < 8 * LAYOUTS; i++) {
            const layout l = (layout)(i / 8);
            const islands *const memory = l == GUARDED_VERTICES ? t.scattered : t.packed;
            m4x_skin_mesh mesh = {.positions = {t.positions, 0}, .influences = 1 + i % 8};
            store_sets(mesh.joints, memory, (uint16_t *)t.joints, mesh.influences, joints, l);
            store_sets(mesh.weights, memory + 2, (uint16_t *)t.weights, mesh.influences, weights,
                       l);
            try_mesh(&t, &mesh);
        }
    }
    for (size_t i = 0; i < 4; i++) {
        islands_destroy(t.packed[i]);
        islands_destroy(t.scattered[i]);
    }
}
