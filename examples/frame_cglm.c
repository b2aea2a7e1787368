/* The same frame with cglm, on its own aligned types. */
#include "frame.h"
#include "memory.h"

#include <cglm/cglm.h>

typedef struct joint_pose {
    vec4 translation;
    versor rotation;
    vec4 scale;
} joint_pose;

typedef struct scratch {
    mat4 view_projection;
    vec4 planes[6];
    joint_pose *poses, *local[JOB_SIZE];
    mat4 *matrices, *inverse_binds, *placements, *world[JOB_SIZE], *palette[JOB_SIZE];
} scratch;

static void to_mat4(mat4 out, m4x_affine a) { *(m4x_mat4 *)out = m4x_mat4_from_affine(a); }

static mat4 *to_mat4s(const m4x_affine *in, size_t count) {
    mat4 *const out = allocate(count, sizeof *out);
    for (size_t i = 0; i < count; i++) {
        to_mat4(out[i], in[i]);
    }
    return out;
}

static void *create_scratch(const crowd *c) {
    const skeleton *const nodes = &c->model->skeleton;
    const size_t pose_count = nodes->clip_count * KEYS_PER_CLIP * nodes->node_count;
    scratch *const s = allocate(1, sizeof *s);
    *(m4x_mat4 *)s->view_projection = c->view_projection;
    *(m4x_frustum *)s->planes = m4x_frustum_from_mat4(c->view_projection, CLIP);
    s->matrices = nodes->matrices ? to_mat4s(nodes->matrices, nodes->node_count) : NULL;
    s->inverse_binds = to_mat4s(c->model->inverse_binds, c->model->joint_count);
    ALLOCATE(s->placements, c->count);
    for (size_t i = 0; i < c->count; i++) {
        to_mat4(s->placements[i], c->characters[i].placement);
    }
    ALLOCATE(s->poses, pose_count);
    for (size_t i = 0; i < pose_count; i++) {
        *(m4x_vec4 *)s->poses[i].translation = m4x_vec4_from_vec3(nodes->poses[i].translation, 1);
        *(m4x_quat *)s->poses[i].rotation = nodes->poses[i].rotation;
        *(m4x_vec3 *)s->poses[i].scale = nodes->poses[i].scale;
    }
    for (size_t i = 0; i < JOB_SIZE; i++) {
        ALLOCATE(s->local[i], nodes->node_count);
        ALLOCATE(s->world[i], nodes->node_count);
        ALLOCATE(s->palette[i], c->model->joint_count);
    }
    return s;
}

static void blend(joint_pose *restrict out, joint_pose *a, joint_pose *b, float t, size_t count) {
    for (size_t i = 0; i < count; i++) {
        glm_vec4_lerp(a[i].translation, b[i].translation, t, out[i].translation);
        glm_quat_nlerp(a[i].rotation, b[i].rotation, t, out[i].rotation);
        glm_vec4_lerp(a[i].scale, b[i].scale, t, out[i].scale);
    }
}

static void update_hierarchy(mat4 *restrict world, mat4 root, joint_pose *local, mat4 *matrices,
                             const skeleton *nodes) {
    for (size_t i = 0; i < nodes->node_count; i++) {
        mat4 m;
        glm_quat_mat4(local[i].rotation, m);
        glm_scale(m, local[i].scale);
        glm_vec4_copy(local[i].translation, m[3]);
        if (matrices) {
            glm_mul(m, matrices[i], m);
        }
        glm_mul(nodes->parents[i] < 0 ? root : world[nodes->parents[i]], m, world[i]);
    }
}

static bool is_visible(mat4 *palette, const model *m, vec4 planes[6]) {
    vec3 whole[2], moved[2];
    glm_aabb_invalidate(whole);
    for (size_t i = 0; i < m->joint_count; i++) {
        glm_aabb_transform((vec3 *)(m->joint_boxes + i), palette[i], moved);
        glm_aabb_merge(whole, moved, whole);
    }
    return glm_aabb_frustum(whole, planes);
}

/* Faster than glm_vec3_cross(), which works a float at a time. */
static inline void cross(vec4 a, vec4 b, vec4 out) {
    vec4 left, right;
    glm_vec4_mul(a, (vec4){b[1], b[2], b[0], b[3]}, left);
    glm_vec4_mul((vec4){a[1], a[2], a[0], a[3]}, b, right);
    glm_vec4_sub(left, right, left);
    glm_vec4_copy((vec4){left[1], left[2], left[0], left[3]}, out);
}

static void skin(vec3 *restrict positions, vec3 *restrict normals, mat4 *palette, const model *m) {
    for (size_t i = 0; i < m->vertex_count; i++) {
        const float *const weights = m->weights[i];
        const float share = 1 / (weights[0] + weights[1] + weights[2] + weights[3]);
        mat4 b;
        for (size_t column = 0; column < 4; column++) {
            glm_vec4_scale(palette[m->joints[i][0]][column], weights[0] * share, b[column]);
        }
        for (size_t k = 1; k < INFLUENCES && weights[k] > 0; k++) {
            for (size_t column = 0; column < 4; column++) {
                glm_vec4_muladds(palette[m->joints[i][k]][column], weights[k] * share, b[column]);
            }
        }
        glm_mat4_mulv3(b, (float *)(m->positions + i), 1, positions[i]);

        /* The cofactors times the normal, in two cross products. */
        const m4x_vec3 n = m->normals[i];
        vec4 mixed, y_cross_z, normal;
        glm_vec4_scale(b[1], n.z, mixed);
        glm_vec4_muladds(b[2], -n.y, mixed);
        cross(b[1], b[2], y_cross_z);
        cross(b[0], mixed, normal);
        glm_vec4_muladds(y_cross_z, n.x, normal);
        const float outward = copysignf(1, glm_vec4_dot(b[0], y_cross_z));
        glm_vec4_scale(normal, outward / glm_vec4_norm(normal), normal);
        glm_vec3(normal, normals[i]);
    }
}

static void project(vec3 *restrict out, mat4 camera, vec3 *positions, size_t count) {
    for (size_t i = 0; i < count; i++) {
        vec4 clip;
        glm_vec4(positions[i], 1, clip);
        glm_mat4_mulv(camera, clip, clip);
        glm_vec4_divs(clip, clip[3], clip);
        glm_vec3(clip, out[i]);
    }
}

static void run(worker *w, const crowd *c, const character *characters, size_t count) {
    const model *const m = c->model;
    const skeleton *const nodes = &m->skeleton;
    scratch *const s = w->scratch;

    for (size_t i = 0; i < count; i++) {
        joint_pose *const key = s->poses + (characters[i].key - nodes->poses);
        blend(s->local[i], key, key + nodes->node_count, characters[i].progress, nodes->node_count);
    }
    finish_stage(w, BLEND);

    mat4 *const placements = s->placements + (characters - c->characters);
    for (size_t i = 0; i < count; i++) {
        update_hierarchy(s->world[i], placements[i], s->local[i], s->matrices, nodes);
    }
    finish_stage(w, HIERARCHY);

    for (size_t i = 0; i < count; i++) {
        mat4 *const world = s->world[i], *const palette = s->palette[i];
        for (size_t k = 0; k < m->joint_count; k++) {
            glm_mul(world[m->joint_nodes[k]], s->inverse_binds[k], palette[k]);
        }
    }
    finish_stage(w, PALETTE);

    w->visible_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        w->visible[w->visible_count] = i;
        w->visible_count += is_visible(s->palette[i], m, s->planes);
    }
    finish_stage(w, CULL);

    for (size_t i = 0; i < w->visible_count; i++) {
        const posed_mesh posed = w->meshes[i];
        skin((vec3 *)posed.positions, (vec3 *)posed.normals, s->palette[w->visible[i]], m);
        finish_stage(w, SKIN);

        project((vec3 *)posed.projected, s->view_projection, (vec3 *)posed.positions,
                m->vertex_count);
        finish_stage(w, PROJECT);
    }
}

const frame_code frame_with_cglm = {create_scratch, run};
