#include "../harness/workload.h"

#include <mat4x/mat4x.h>

static void make_box(void *item, rng *r) {
    m4x_aabb *const box = item;
    m4x_vec3 size;
    make_vec3(&box->min, r);
    make_vec3(&size, r);
    box->max = m4x_vec3_add_scaled(box->min, m4x_vec3_abs(size), 0.05f);
}

static void make_sphere(void *item, rng *r) {
    make_vec3(item, r);
    ((m4x_sphere *)item)->radius = random_between(r, 1, 3);
}

static void make_affine(void *item, rng *r) {
    m4x_mat4 m;
    make_world_mat4(&m, r);
    *(m4x_affine *)item = m4x_affine_from_mat4(m);
}

static void make_rotation(void *item, rng *r) { *(m4x_mat4 *)item = random_rotation(r); }

static void make_camera(void *item, rng *r) {
    *(m4x_mat4 *)item = m4x_mat4_mul(m4x_perspective(1.2f, 1.78f, 1, 150, 0), random_rotation(r));
}

/* From the middle of the scene it sees a sixth. */
static void make_frustum(void *item, rng *r) {
    m4x_mat4 camera;
    make_camera(&camera, r);
    *(m4x_frustum *)item = m4x_frustum_from_mat4(camera, 0);
}

/* Contestants may differ on a volume that just touches a plane, so those become plainly visible. */

static void settle_boxes(job *j) {
    const m4x_vec3 inset = {0.01f, 0.01f, 0.01f};
    for (m4x_aabb *box = j->in[1]; box < (m4x_aabb *)j->in[1] + j->count; box++) {
        const m4x_aabb inner = {m4x_vec3_add(box->min, inset), m4x_vec3_sub(box->max, inset)};
        if (m4x_aabb_is_visible(j->in[0], *box) != m4x_aabb_is_visible(j->in[0], inner)) {
            box->min = m4x_vec3_sub(box->min, inset);
            box->max = m4x_vec3_add(box->max, inset);
        }
    }
}

static void settle_spheres(job *j) {
    for (m4x_sphere *s = j->in[1]; s < (m4x_sphere *)j->in[1] + j->count; s++) {
        const m4x_sphere inner = {s->center, s->radius - 0.01f};
        if (m4x_sphere_is_visible(j->in[0], *s) != m4x_sphere_is_visible(j->in[0], inner)) {
            s->radius += 0.01f;
        }
    }
}

#define BOX sizeof(m4x_aabb)
#define SPHERE sizeof(m4x_sphere)
#define BOXES MANY(m4x_aabb, make_box)
#define SPHERES MANY(m4x_sphere, make_sphere)
#define MAT4S MANY(m4x_mat4, make_world_mat4)
#define AFFINES MANY(m4x_affine, make_affine)
#define ROTATIONS MANY(m4x_mat4, make_rotation)
#define LIST(volumes) \
    sizeof(uint32_t), INTEGERS, {ONE(m4x_frustum, make_frustum), volumes}, .target = 2.5
/* The harness has an output for each item: the box takes the first six. */
#define POINTS sizeof(float), .in = {ONE(m4x_vec3, make_vec3), MANY(m4x_vec3, make_vec3)}
#define CHECKED .single_target = 0.7

/* clang-format off */
WORKLOAD("cull_aabbs", "m4x_cull_aabbs", "m4x_aabb_is_visible", NULL, LIST(BOXES), CHECKED, .prepare = settle_boxes)
WORKLOAD("cull_spheres", "m4x_cull_spheres", "m4x_sphere_is_visible", NULL, LIST(SPHERES), CHECKED, .prepare = settle_spheres)
WORKLOAD("frustum_planes", NULL, "m4x_frustum_from_mat4", NULL, sizeof(m4x_frustum), .in = {MANY(m4x_mat4, make_camera)}, CHECKED)
WORKLOAD("enclose", "m4x_aabb_from_points", NULL, NULL, POINTS)
WORKLOAD("enclose", "m4x_aabb_from_points", NULL, "stride32", POINTS, .stride = 32)
WORKLOAD("aabb_merge", NULL, "m4x_aabb_merge", NULL, BOX, .in = {BOXES, BOXES})
WORKLOAD("mat4_aabb", "m4x_mat4_transform_aabb_array", "m4x_mat4_transform_aabb", NULL, BOX, .in = {MAT4S, BOXES}, CHECKED)
WORKLOAD("affine_aabb", "m4x_affine_transform_aabb_array", "m4x_affine_transform_aabb", NULL, BOX, .in = {AFFINES, BOXES}, CHECKED)
WORKLOAD("mat4_sphere", "m4x_mat4_transform_sphere_array", "m4x_mat4_transform_sphere", NULL, SPHERE, .in = {MAT4S, SPHERES}, CHECKED)
WORKLOAD("affine_sphere", "m4x_affine_transform_sphere_array", "m4x_affine_transform_sphere", NULL, SPHERE, .in = {AFFINES, SPHERES}, CHECKED)

WORKLOAD("aabb_merge_chain", NULL, "m4x_aabb_merge", "chain", BOX, .in = {BOXES, BOXES})
WORKLOAD("aabb_chain", NULL, "m4x_mat4_transform_aabb", "chain", BOX, .in = {ROTATIONS, BOXES}, .count = 64, CHECKED)
WORKLOAD("sphere_chain", NULL, "m4x_mat4_transform_sphere", "chain", SPHERE, .in = {ROTATIONS, SPHERES}, .count = 64, CHECKED)
/* clang-format on */
