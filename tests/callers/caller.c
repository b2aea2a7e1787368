#ifdef CALLER_HAS_WINDOWS_MACROS
#define near
#define far
#define min(a, b) windows_min
#define max(a, b) windows_max
#endif

#include "caller.h"

#define HAS_LAYOUT(type, floats)                                                \
    _Static_assert(sizeof(type) == 4 * (size_t)(floats) && _Alignof(type) == 4, \
                   "no flag changes it")
HAS_LAYOUT(m4x_vec2, 2);
HAS_LAYOUT(m4x_vec3, 3);
HAS_LAYOUT(m4x_vec4, 4);
HAS_LAYOUT(m4x_quat, 4);
HAS_LAYOUT(m4x_mat4, 16);
HAS_LAYOUT(m4x_affine, 12);
HAS_LAYOUT(m4x_trs, 10);
HAS_LAYOUT(m4x_aabb, 6);
HAS_LAYOUT(m4x_sphere, 4);
HAS_LAYOUT(m4x_frustum, 24);

static m4x_vec4 between_arithmetic(const m4x_mat4 *m, const m4x_vec4 *v, float k) {
    m4x_mat4 scaled = *m;
    for (size_t i = 0; i < 16; i++) {
        scaled.m[i] *= k;
    }
    const m4x_vec3 p = m4x_mat4_transform_point(scaled, (m4x_vec3){v->x * k, v->y * k, v->z * k});
    return (m4x_vec4){p.x, p.y, p.z, m4x_mat4_inverse_unchecked(scaled).m[5] + v->w};
}

/* Stores through one type and loads through another, which only may_alias keeps in order. */
static float through_casts(float *storage, uint32_t *same_storage) {
    m4x_mat4 *const m = (m4x_mat4 *)storage;
    const m4x_vec4 *const columns = (const m4x_vec4 *)storage;
    *m = m4x_mat4_identity();
    same_storage[12] = 0x40400000; /* 3.0f */
    *m = m4x_mat4_mul(*m, *m);
    return m4x_mat4_transform(*m, columns[3]).x;
}

/* Without the option, the compiled copy still rounds every operation if its baseline has no FMA. */
#if defined(MAT4X_REPRODUCIBLE) || (!M4X_DEFINE_INLINE && defined(__x86_64__) && !defined(__FMA__))
#define IS_REPRODUCIBLE true
#else
#define IS_REPRODUCIBLE false
#endif

#ifndef CALLER
#define CALLER only_caller
#define CALLER_NEEDS "scalar"
#endif

#define TEXT_OF(name) #name
#define NAME_OF(name) TEXT_OF(name)
#define ADDRESS_OF(function) .function = m4x_##function,

const caller CALLER = {.name = NAME_OF(CALLER),
                       .needs = CALLER_NEEDS,
                       .fast_math = M4X_FAST_MATH,
                       .reproducible = IS_REPRODUCIBLE,
                       .between_arithmetic = between_arithmetic,
                       .through_casts = through_casts,
                       SINGLE_VALUE_FUNCTIONS(ADDRESS_OF)};
