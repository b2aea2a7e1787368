/* The frame in mat4x's array calls. Read this file first. */
#include "frame.h"
#include "memory.h"

#include <err.h>

typedef struct scratch {
    m4x_skin_mesh mesh;
    m4x_frustum frustum;
    m4x_trs *local[JOB_SIZE];
    m4x_affine *world[JOB_SIZE], *palette[JOB_SIZE];
    m4x_aabb *joint_boxes;
} scratch;

static void check(m4x_status status) {
    if (status != M4X_OK) {
        errx(1, "%s", m4x_status_string(status));
    }
}

static void *create_scratch(const crowd *c) {
    const model *const m = c->model;
    scratch *const s = allocate(1, sizeof *s);
    s->mesh = (m4x_skin_mesh){.positions = {.data = m->positions},
                              .normals = {.data = m->normals},
                              .joints = {{.data = m->joints, .component = M4X_COMPONENT_UINT16}},
                              .weights = {{.data = m->weights, .component = M4X_COMPONENT_FLOAT}},
                              .influences = INFLUENCES};
    check(m4x_skin_validate(&s->mesh, m->joint_count, m->vertex_count)); /* once, not each frame */
    s->frustum = m4x_frustum_from_mat4(c->view_projection, CLIP);
    for (size_t i = 0; i < JOB_SIZE; i++) {
        ALLOCATE(s->local[i], m->skeleton.node_count);
        ALLOCATE(s->world[i], m->skeleton.node_count);
        ALLOCATE(s->palette[i], m->joint_count);
    }
    ALLOCATE(s->joint_boxes, m->joint_count);
    return s;
}

/* For nodes that are matrices. The palette call is an indexed product, which does a level of the
 * tree at once when its indices are the parents. */
static void update_by_levels(m4x_affine *world, m4x_affine root, const m4x_trs *local,
                             const skeleton *nodes) {
    m4x_affine_from_trs_array(world, local, nodes->node_count);
    m4x_affine_mul_array(world, world, nodes->matrices, nodes->node_count);
    world[0] = m4x_affine_mul(root, world[0]);
    const uint32_t *const parents = (const uint32_t *)nodes->parents;
    for (size_t first = 1, end = 1; first < nodes->node_count; first = end) {
        while (end < nodes->node_count && parents[end] < first) {
            end++;
        }
        check(m4x_skin_palette(world + first, world + first, world, first, parents + first,
                               end - first));
    }
}

static void run(worker *w, const crowd *c, const character *characters, size_t count) {
    const model *const m = c->model;
    const size_t nodes = m->skeleton.node_count, joints = m->joint_count;
    scratch *const s = w->scratch;

    for (size_t i = 0; i < count; i++) {
        const character *const one = characters + i;
        m4x_trs_blend_array(s->local[i], one->key, one->next_key, one->progress, nodes);
    }
    finish_stage(w, BLEND);

    for (size_t i = 0; i < count; i++) {
        const m4x_affine *const root = &characters[i].placement;
        if (m->skeleton.matrices) {
            update_by_levels(s->world[i], *root, s->local[i], &m->skeleton);
        } else {
            check(m4x_hierarchy_update(s->world[i], root, s->local[i], m->skeleton.parents, 0,
                                       nodes));
        }
    }
    finish_stage(w, HIERARCHY);

    for (size_t i = 0; i < count; i++) {
        check(m4x_skin_palette(s->palette[i], m->inverse_binds, s->world[i], nodes, m->joint_nodes,
                               joints));
    }
    finish_stage(w, PALETTE);

    /* A skinned vertex is a mean of points in its joints' boxes, so one box around those holds it.
     */
    m4x_aabb boxes[JOB_SIZE];
    for (size_t i = 0; i < count; i++) {
        m4x_affine_transform_aabb_array(s->joint_boxes, s->palette[i], m->joint_boxes, joints);
        check(m4x_aabb_from_points(boxes + i, s->joint_boxes, 0, 2 * joints));
    }
    w->visible_count = m4x_cull_aabbs(w->visible, &s->frustum, boxes, 0, count);
    finish_stage(w, CULL);

    for (size_t i = 0; i < w->visible_count; i++) {
        const posed_mesh posed = w->meshes[i];
        const m4x_skin_output out = {.positions = {.data = posed.positions},
                                     .normals = {.data = posed.normals}};
        m4x_skin_unchecked(&out, &s->mesh, s->palette[w->visible[i]], joints, 0, m->vertex_count);
        finish_stage(w, SKIN);

        check(m4x_mat4_project_points(posed.projected, 0, c->view_projection, posed.positions, 0,
                                      m->vertex_count));
        finish_stage(w, PROJECT);
    }
}

const frame_code frame_with_mat4x = {create_scratch, run};
