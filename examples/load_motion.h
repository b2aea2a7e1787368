#ifndef DEMO_LOAD_MOTION_H
#define DEMO_LOAD_MOTION_H

#include "model.h"

#include <assimp/scene.h>

/* Also lists Assimp's nodes, in the skeleton's order. */
skeleton load_skeleton(const struct aiScene *scene, const struct aiNode ***nodes);

/* The index of the first node of that name, or `count`. */
size_t find_node(const struct aiNode *const *nodes, size_t count, const struct aiString *name);

static inline m4x_vec3 to_vec3(struct aiVector3D v) { return (m4x_vec3){v.x, v.y, v.z}; }

static inline m4x_affine to_affine(struct aiMatrix4x4 m) {
    return (m4x_affine){
        {{m.a1, m.a2, m.a3, m.a4}, {m.b1, m.b2, m.b3, m.b4}, {m.c1, m.c2, m.c3, m.c4}}};
}

#endif
