/* The same frame for one character in plain doubles, to measure errors against. */
#include "frame.h"
#include "memory.h"

#include <math.h>

typedef struct transform {
    double rows[3][4];
} transform;

struct double_scratch {
    const model *model;
    transform *world, *palette;
    exact_vertex *vertices;
};

double_scratch *create_double_scratch(const model *m) {
    double_scratch *const s = allocate(1, sizeof *s);
    s->model = m;
    ALLOCATE(s->world, m->skeleton.node_count);
    ALLOCATE(s->palette, m->joint_count);
    ALLOCATE(s->vertices, m->vertex_count);
    return s;
}

static transform widen(m4x_affine a) {
    transform t;
    for (size_t i = 0; i < 12; i++) {
        t.rows[i / 4][i % 4] = a.rows[i / 4][i % 4];
    }
    return t;
}

static transform multiply(transform a, transform b) {
    transform t;
    for (size_t i = 0; i < 12; i++) {
        const double *const row = a.rows[i / 4];
        t.rows[i / 4][i % 4] = row[0] * b.rows[0][i % 4] + row[1] * b.rows[1][i % 4] +
                               row[2] * b.rows[2][i % 4] + (i % 4 == 3 ? row[3] : 0);
    }
    return t;
}

static double mix(double a, double b, double t) { return a + (b - a) * t; }

static transform blend(m4x_trs a, m4x_trs b, double t) {
    const m4x_quat p = a.rotation, q = b.rotation;
    const double sign = p.x * q.x + p.y * q.y + p.z * q.z + p.w * q.w < 0 ? -1 : 1;
    const double x = mix(p.x, sign * q.x, t), y = mix(p.y, sign * q.y, t),
                 z = mix(p.z, sign * q.z, t), w = mix(p.w, sign * q.w, t);
    const double k = 2 / (x * x + y * y + z * z + w * w);
    const transform rigid = {{{1 - k * (y * y + z * z), k * (x * y - w * z), k * (x * z + w * y),
                               mix(a.translation.x, b.translation.x, t)},
                              {k * (x * y + w * z), 1 - k * (x * x + z * z), k * (y * z - w * x),
                               mix(a.translation.y, b.translation.y, t)},
                              {k * (x * z - w * y), k * (y * z + w * x), 1 - k * (x * x + y * y),
                               mix(a.translation.z, b.translation.z, t)}}};
    const transform scaling = {{{mix(a.scale.x, b.scale.x, t), 0, 0, 0},
                                {0, mix(a.scale.y, b.scale.y, t), 0, 0},
                                {0, 0, mix(a.scale.z, b.scale.z, t), 0}}};
    return multiply(rigid, scaling);
}

static double triple_product(const double *a, const double *b, const double *c) {
    return a[0] * (b[1] * c[2] - b[2] * c[1]) + a[1] * (b[2] * c[0] - b[0] * c[2]) +
           a[2] * (b[0] * c[1] - b[1] * c[0]);
}

static exact_vertex skin(const double_scratch *s, size_t vertex, const m4x_mat4 *camera) {
    const float *const weights = s->model->weights[vertex];
    const double total = (double)weights[0] + weights[1] + weights[2] + weights[3];
    double m[3][4] = {{0}};
    for (size_t k = 0; k < INFLUENCES && weights[k] > 0; k++) {
        const transform *const joint = s->palette + s->model->joints[vertex][k];
        for (size_t i = 0; i < 12; i++) {
            m[i / 4][i % 4] += weights[k] / total * joint->rows[i / 4][i % 4];
        }
    }
    const m4x_vec3 p = s->model->positions[vertex], n = s->model->normals[vertex];
    const double bound_normal[3] = {n.x, n.y, n.z};
    exact_vertex v;
    double squared = 0, clip[4];
    for (size_t i = 0; i < 3; i++) {
        v.position[i] = m[i][0] * p.x + m[i][1] * p.y + m[i][2] * p.z + m[i][3];
        v.normal[i] = triple_product(bound_normal, m[(i + 1) % 3], m[(i + 2) % 3]);
        squared += v.normal[i] * v.normal[i];
    }
    for (size_t i = 0; i < 4; i++) {
        const float *const row = camera->m + i;
        clip[i] =
            row[0] * v.position[0] + row[4] * v.position[1] + row[8] * v.position[2] + row[12];
    }
    const double outward_length = copysign(sqrt(squared), triple_product(m[0], m[1], m[2]));
    for (size_t i = 0; i < 3; i++) {
        v.normal[i] /= outward_length;
        v.projected[i] = clip[i] / clip[3];
    }
    return v;
}

const exact_vertex *skin_in_double(double_scratch *s, const character *one, m4x_mat4 camera) {
    const model *const m = s->model;
    for (size_t i = 0; i < m->skeleton.node_count; i++) {
        const int32_t parent = m->skeleton.parents[i];
        transform local = blend(one->key[i], one->next_key[i], one->progress);
        if (m->skeleton.matrices) {
            local = multiply(local, widen(m->skeleton.matrices[i]));
        }
        s->world[i] = multiply(parent < 0 ? widen(one->placement) : s->world[parent], local);
    }
    for (size_t i = 0; i < m->joint_count; i++) {
        s->palette[i] = multiply(s->world[m->joint_nodes[i]], widen(m->inverse_binds[i]));
    }
    for (size_t i = 0; i < m->vertex_count; i++) {
        s->vertices[i] = skin(s, i, &camera);
    }
    return s->vertices;
}
