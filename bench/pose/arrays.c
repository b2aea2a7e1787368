#include "../harness/entry.h"

#include <mat4x/mat4x.h>

#define BOTH_FORMS(key)                                                           \
    ENTRY(key) { m4x_##key##_array(outs, as, bs, *(float *)j->in[2], j->count); } \
    ENTRY(key##_each) { m4x_##key##_array_each(outs, as, bs, j->in[2], j->count); }

BOTH_FORMS(quat_slerp)
BOTH_FORMS(quat_nlerp)
BOTH_FORMS(trs_blend)
BOTH_FORMS(trs_add)
