/* A model as flat arrays. All its meshes are merged into one, and a mesh without bones is bound to
 * its own node, so that static and skinned models take the same path. */
#ifndef DEMO_MODEL_H
#define DEMO_MODEL_H

#include <mat4x/mat4x.h>

enum { INFLUENCES = 4, KEYS_PER_CLIP = 48 };

/* A node's local transform is its TRS in a pose, times its entry in `matrices` if there are any. */
typedef struct skeleton {
    size_t node_count, clip_count;
    int32_t *parents;     /* breadth first, so each level of the tree is one run of nodes */
    m4x_trs *poses;       /* by clip, then key, then node */
    m4x_affine *matrices; /* for a model that is static or has shear; otherwise null */
} skeleton;

typedef struct model {
    skeleton skeleton;
    bool has_bones;

    size_t joint_count;
    uint32_t *joint_nodes;
    m4x_affine *inverse_binds;
    m4x_aabb *joint_boxes; /* around the vertices that each joint moves, in the bind pose */

    size_t vertex_count, triangle_count; /* with a mesh repeated for each node that shows it */
    size_t stored_vertex_count;
    m4x_vec3 *positions, *normals, *colors;
    uint16_t (*joints)[INFLUENCES];
    float (*weights)[INFLUENCES];
    uint32_t (*triangles)[3];
} model;

/* Exits with a message if the file cannot be used. */
model load_model(const char *path);

#endif
