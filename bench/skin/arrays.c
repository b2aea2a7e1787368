#include "skin.h"

#include <mat4x/mat4x.h>

#define PALETTE ((const m4x_affine *)((palettes *)as)->rows)

static m4x_skin_mesh separate_mesh(const job *j, size_t influences) {
    return (m4x_skin_mesh){.positions = {POSITIONS, 0},
                           .normals = {NORMALS, 0},
                           .joints = {{JOINT_LISTS, 0, M4X_COMPONENT_UINT16}},
                           .weights = {{WEIGHT_LISTS, 0, M4X_COMPONENT_FLOAT}},
                           .influences = influences};
}

#define SKIN_SEPARATE(key, function, influences, out_normals)         \
    ENTRY(key) {                                                      \
        const m4x_skin_mesh mesh = separate_mesh(j, influences);      \
        const m4x_skin_output out = {.positions = {OUT_POSITIONS, 0}, \
                                     .normals = {out_normals, 0}};    \
        function(&out, &mesh, PALETTE, JOINTS, 0, j->count);          \
    }

SKIN_SEPARATE(skin, m4x_skin_unchecked, 4, OUT_NORMALS)
SKIN_SEPARATE(skin_checked, m4x_skin, 4, OUT_NORMALS)
SKIN_SEPARATE(skin_positions, m4x_skin_unchecked, 4, NULL)
SKIN_SEPARATE(skin_two, m4x_skin_unchecked, 2, OUT_NORMALS)
SKIN_SEPARATE(skin_eight, m4x_skin_unchecked, 8, OUT_NORMALS)

ENTRY(skin_interleaved) {
    const interleaved_vertex *const in = bs;
    skinned_vertex *const to = outs;
    const m4x_skin_mesh mesh = {.positions = {in->bound.position, sizeof *in},
                                .normals = {in->bound.normal, sizeof *in},
                                .tangents = {in->bound.tangent, sizeof *in},
                                .joints = {{in->joints, sizeof *in, M4X_COMPONENT_UINT8}},
                                .weights = {{in->weights, sizeof *in, M4X_COMPONENT_UINT8}},
                                .influences = 4};
    const m4x_skin_output out = {
        {to->position, sizeof *to}, {to->normal, sizeof *to}, {to->tangent, sizeof *to}};
    m4x_skin_unchecked(&out, &mesh, PALETTE, JOINTS, 0, j->count);
}

ENTRY(skin_palette) { m4x_skin_palette(outs, bs, PALETTE, JOINTS, j->in[2], j->count); }
