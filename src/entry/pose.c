/* The entry points of mat4x/pose.h. */
#include "../dispatch.h"

#include <mat4x/pose.h>

void m4x_quat_slerp_array(m4x_quat *out, const m4x_quat *a, const m4x_quat *b, float t,
                          size_t count) {
    active_backend()->pose.slerp((float *)out, (const float *)a, (const float *)b, NULL, t, count);
}

void m4x_quat_slerp_array_each(m4x_quat *out, const m4x_quat *a, const m4x_quat *b, const float *t,
                               size_t count) {
    active_backend()->pose.slerp((float *)out, (const float *)a, (const float *)b, t, 0, count);
}

void m4x_quat_nlerp_array(m4x_quat *out, const m4x_quat *a, const m4x_quat *b, float t,
                          size_t count) {
    active_backend()->pose.nlerp((float *)out, (const float *)a, (const float *)b, NULL, t, count);
}

void m4x_quat_nlerp_array_each(m4x_quat *out, const m4x_quat *a, const m4x_quat *b, const float *t,
                               size_t count) {
    active_backend()->pose.nlerp((float *)out, (const float *)a, (const float *)b, t, 0, count);
}

void m4x_trs_blend_array(m4x_trs *out, const m4x_trs *a, const m4x_trs *b, float t, size_t count) {
    active_backend()->pose.blend((float *)out, (const float *)a, (const float *)b, NULL, t, count);
}

void m4x_trs_blend_array_each(m4x_trs *out, const m4x_trs *a, const m4x_trs *b, const float *t,
                              size_t count) {
    active_backend()->pose.blend((float *)out, (const float *)a, (const float *)b, t, 0, count);
}

void m4x_trs_add_array(m4x_trs *out, const m4x_trs *base, const m4x_trs *layer, float weight,
                       size_t count) {
    active_backend()->pose.add((float *)out, (const float *)base, (const float *)layer, NULL,
                               weight, count);
}

void m4x_trs_add_array_each(m4x_trs *out, const m4x_trs *base, const m4x_trs *layer,
                            const float *weights, size_t count) {
    active_backend()->pose.add((float *)out, (const float *)base, (const float *)layer, weights, 0,
                               count);
}
