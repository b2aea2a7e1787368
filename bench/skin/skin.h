/* The meshes that all contestants skin. The first input is the palette. */
#ifndef BENCH_SKIN_H
#define BENCH_SKIN_H

#include "../harness/entry.h"

#include <stdint.h>

enum { JOINTS = 64 };

/* The same matrices in each contestant's own layout. */
typedef struct palettes {
    float columns[JOINTS][4][4];
    float rows[JOINTS][3][4];
} palettes;

typedef struct skinned_vertex {
    float position[3], normal[3], tangent[4];
} skinned_vertex;

typedef struct interleaved_vertex {
    skinned_vertex bound;
    uint8_t joints[4], weights[4];
} interleaved_vertex;

/* A mesh of separate arrays. Its output is all positions, then all normals. */
#define POSITIONS ((float(*)[3])j->in[1])
#define NORMALS ((float(*)[3])j->in[2])
#define JOINT_LISTS ((uint16_t *)j->in[3])
#define WEIGHT_LISTS ((float *)j->in[4])
#define OUT_POSITIONS ((float(*)[3])outs)
#define OUT_NORMALS (OUT_POSITIONS + j->count)

/* Enters a contestant's loops over its `blend(&matrix, palettes, joints, weights, influences)`,
 * `skin_position(out, &matrix, in)`, `skin_normal()` and `skin_tangent()`. */
/* NOLINTBEGIN(bugprone-macro-parentheses): Matrix is a type */

#define SEPARATE_ENTRY(key, Matrix, influences, with_normals)                                \
    ENTRY(key) {                                                                             \
        float(*const positions)[3] = POSITIONS, (*const normals)[3] = NORMALS;               \
        const uint16_t *const joints = JOINT_LISTS;                                          \
        const float *const weights = WEIGHT_LISTS;                                           \
        FOR_EACH_ITEM (i) {                                                                  \
            Matrix m;                                                                        \
            blend(&m, (palettes *)as, joints + i * (influences), weights + i * (influences), \
                  influences);                                                               \
            skin_position(OUT_POSITIONS[i], &m, positions[i]);                               \
            if (with_normals) {                                                              \
                skin_normal(OUT_POSITIONS[count_ + i], &m, normals[i]);                      \
            }                                                                                \
        }                                                                                    \
    }

#define SKIN_ENTRIES(Matrix)                                                         \
    SEPARATE_ENTRY(skin, Matrix, 4, 1)                                               \
    SEPARATE_ENTRY(skin_checked, Matrix, 4, 1)                                       \
    SEPARATE_ENTRY(skin_positions, Matrix, 4, 0)                                     \
    SEPARATE_ENTRY(skin_two, Matrix, 2, 1)                                           \
    SEPARATE_ENTRY(skin_eight, Matrix, 8, 1)                                         \
    ENTRY(skin_interleaved) {                                                        \
        FOR_EACH_ITEM (i) {                                                          \
            interleaved_vertex *const in = (interleaved_vertex *)bs + i;             \
            skinned_vertex *const out = (skinned_vertex *)outs + i;                  \
            const uint16_t joints[4] = {in->joints[0], in->joints[1], in->joints[2], \
                                        in->joints[3]};                              \
            const float weights[4] = {(float)in->weights[0], (float)in->weights[1],  \
                                      (float)in->weights[2], (float)in->weights[3]}; \
            Matrix m;                                                                \
            blend(&m, (palettes *)as, joints, weights, 4);                           \
            skin_position(out->position, &m, in->bound.position);                    \
            skin_normal(out->normal, &m, in->bound.normal);                          \
            skin_tangent(out->tangent, &m, in->bound.tangent);                       \
        }                                                                            \
    }

/* `statement` computes `*out` from the world transform `*a` and the inverse bind `*b`. */
#define PALETTE_ENTRY(Affine, ...)                                                               \
    ENTRY(skin_palette) {                                                                        \
        const uint32_t *const nodes = (const uint32_t *)j->in[2];                                \
        FOR_EACH_ITEM (i) {                                                                      \
            Affine *const out = (Affine *)outs + i;                                              \
            Affine *const a = (Affine *)((palettes *)as)->rows + nodes[i], *const b =            \
                                                                               (Affine *)bs + i; \
            __VA_ARGS__;                                                                         \
        }                                                                                        \
    }

/* NOLINTEND(bugprone-macro-parentheses) */

#define ALWAYS_INLINE __attribute__((always_inline)) static inline

/* What turns the weights into ones that sum to 1. */
ALWAYS_INLINE float weight_scale(const float *weights, int influences) {
    float sum = weights[0];
    for (int k = 1; k < influences; k++) {
        sum += weights[k];
    }
    return 1 / sum;
}

#endif
