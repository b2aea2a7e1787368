/* The kernels behind mat4x/skin.h. Arguments are checked already, no stride is 0, and influences
 * after the fourth are in the second set. */
#ifndef M4X_SRC_ENTRY_SKIN_H
#define M4X_SRC_ENTRY_SKIN_H

#include "../numbers.h"

#include <mat4x/skin.h>

enum { SET_SIZE = 4, MAX_INFLUENCES = 8 };

typedef enum vertex_attribute { POSITIONS, NORMALS, TANGENTS } vertex_attribute;

typedef struct m4x_influences {
    m4x_influence_input joints[2], weights[2];
    size_t count;
} m4x_influences;

typedef struct m4x_skin_job {
    m4x_vertex_output out[3]; /* by attribute */
    m4x_vertex_input in[3];
    m4x_influences influences;
    const m4x_affine *palette; /* has one joint even if the count is 0 */
    size_t joint_count;
} m4x_skin_job;

typedef struct m4x_skin_kernels {
    void (*palette)(m4x_affine *palette, const m4x_affine *inverse_bind, const m4x_affine *world,
                    const uint32_t *nodes, size_t count);
    size_t (*joints_needed)(const m4x_influences *in, size_t first, size_t count);
    void (*skin)(const m4x_skin_job *job, size_t first, size_t count);
} m4x_skin_kernels;

static inline size_t attribute_width(vertex_attribute kind) { return kind == TANGENTS ? 4 : 3; }

static inline size_t component_size(m4x_component component) {
    return component == M4X_COMPONENT_UINT8 ? 1 : component == M4X_COMPONENT_UINT16 ? 2 : 4;
}

/* How many of a vertex's influences are in set 0 or 1. */
static inline size_t influences_in_set(size_t influences, size_t set) {
    const size_t in_first = lesser(influences, SET_SIZE);
    return set == 0 ? in_first : influences - in_first;
}

/* For each bit i of `vertices`, skins in double precision the normal or tangent of vertex
 * first + i, whose bind pose is in the output. */
void m4x_skin_directions_slow(const m4x_skin_job *job, vertex_attribute kind, size_t first,
                              uint32_t vertices);

#endif
