/* Blends of arrays. Rotations go one per lane; translations and scales stay as they lie. */
#ifndef M4X_SRC_KERNELS_POSE_H
#define M4X_SRC_KERNELS_POSE_H

#include "../memory/quads.h"
#include "../memory/runs.h"
#include "quat_lanes.h"

/* Offsets in an m4x_trs. The four floats at TAIL_AT end with the scale. */
enum { ROTATION_AT = 3, TAIL_AT = 6, JOINT_FLOATS = 10 };

/* Replaces the lanes that are not `done`. */
static M4X_NOINLINE void finish_slerps(float *fields, uint32_t done, const m4x_quat *a,
                                       const m4x_quat *b, const float *each, float all,
                                       size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (!(done >> i & 1)) {
            const m4x_quat q = m4x_quat_slerp_slow(a[i], b[i], each ? each[i] : all);
            const float components[QUAT_FIELDS] = {q.x, q.y, q.z, q.w};
            for (size_t k = 0; k < QUAT_FIELDS; k++) {
                fields[k * M4X_LANES + i] = components[k];
            }
        }
    }
}

typedef enum blend_kind { SLERP_QUATS, NLERP_QUATS, BLEND_JOINTS, ADD_JOINTS } blend_kind;

/* Also overwrites both ends of each rotation, so it runs between their loads and their stores. */
M4X_FORCE_INLINE void blend_around_rotation(blend_kind kind, float *out, const float *a,
                                            const float *b, float weight) {
    const m4x_f4 t = m4x_f4_splat(weight), rest = m4x_f4_sub(m4x_f4_splat(1), t);
    const m4x_f4 a_head = m4x_f4_load(a), a_tail = m4x_f4_load(a + TAIL_AT);
    const m4x_f4 b_head = m4x_f4_load(b), b_tail = m4x_f4_load(b + TAIL_AT);
    if (kind == BLEND_JOINTS) {
        m4x_f4_store(out, m4x_f4_madd(a_head, rest, m4x_f4_mul(b_head, t)));
        m4x_f4_store(out + TAIL_AT, m4x_f4_madd(a_tail, rest, m4x_f4_mul(b_tail, t)));
    } else {
        m4x_f4_store(out, m4x_f4_madd(b_head, t, a_head));
        m4x_f4_store(out + TAIL_AT, m4x_f4_mul(a_tail, m4x_f4_madd(b_tail, t, rest)));
    }
}

M4X_FORCE_INLINE void blend_run(blend_kind kind, float *out, const float *a, const float *b,
                                const float *each, float all, size_t count) {
    const bool joints = kind >= BLEND_JOINTS;
    const size_t stride = joints ? JOINT_FLOATS : QUAT_FIELDS, at = joints ? ROTATION_AT : 0;
    m4x_fw t = m4x_fw_splat(all), from[QUAT_FIELDS], to[QUAT_FIELDS], result[QUAT_FIELDS];
    if (each) {
        load_fields(&t, each, 1, count);
    }
    load_quads(from, a + at, stride, count);
    load_quads(to, b + at, stride, count);
    if (kind == SLERP_QUATS) {
        const uint32_t done = slerp_lanes(result, from, to, t);
        if (!M4X_LIKELY(done == (1u << M4X_LANES) - 1)) {
            float fields[QUAT_FIELDS * M4X_LANES];
            M4X_UNROLL
            for (size_t i = 0; i < QUAT_FIELDS; i++) {
                m4x_fw_store(fields + i * M4X_LANES, result[i]);
            }
            finish_slerps(fields, done, (const m4x_quat *)a, (const m4x_quat *)b, each, all, count);
            M4X_UNROLL
            for (size_t i = 0; i < QUAT_FIELDS; i++) {
                result[i] = m4x_fw_load(fields + i * M4X_LANES);
            }
        }
    } else if (kind == ADD_JOINTS) {
        const m4x_fw zero = m4x_fw_splat(0), identity[] = {zero, zero, zero, m4x_fw_splat(1)};
        m4x_fw turn[QUAT_FIELDS];
        nlerp_lanes(turn, identity, to, t);
        quat_mul_lanes(result, from, turn);
    } else {
        nlerp_lanes(result, from, to, t);
    }
    if (joints) {
        const float *const weights = each ? each : &all;
        const size_t step = each ? 1 : 0;
        for (size_t i = 0; i < count; i++) {
            blend_around_rotation(kind, out + i * stride, a + i * stride, b + i * stride,
                                  weights[i * step]);
        }
    }
    store_quads(out + at, result, stride, count);
}

M4X_FORCE_INLINE void blend_all(blend_kind kind, float *out, const float *a, const float *b,
                                const float *each, float all, size_t count) {
    const size_t stride = kind >= BLEND_JOINTS ? JOINT_FLOATS : QUAT_FIELDS;
    for (size_t first = 0; first < count; first += M4X_LANES) {
        const size_t at = first * stride;
        const size_t run = run_length(M4X_LANES, first, count);
        if (!moves_as_fields(stride) && M4X_LIKELY(run == M4X_LANES)) {
            M4X_UNROLL
            for (size_t i = 0; i < stride * M4X_LANES; i += FLOATS_PER_LINE) {
                prefetch_ahead(a + at + i);
                prefetch_ahead(b + at + i);
            }
        }
        blend_run(kind, out + at, a + at, b + at, each ? each + first : NULL, all, run);
    }
}

static void slerp_quats(float *out, const float *a, const float *b, const float *each, float all,
                        size_t count) {
    blend_all(SLERP_QUATS, out, a, b, each, all, count);
}

static void nlerp_quats(float *out, const float *a, const float *b, const float *each, float all,
                        size_t count) {
    blend_all(NLERP_QUATS, out, a, b, each, all, count);
}

static void blend_poses(float *out, const float *a, const float *b, const float *each, float all,
                        size_t count) {
    blend_all(BLEND_JOINTS, out, a, b, each, all, count);
}

static void add_poses(float *out, const float *a, const float *b, const float *each, float all,
                      size_t count) {
    blend_all(ADD_JOINTS, out, a, b, each, all, count);
}

#define POSE_KERNELS \
    .slerp = slerp_quats, .nlerp = nlerp_quats, .blend = blend_poses, .add = add_poses

#endif
