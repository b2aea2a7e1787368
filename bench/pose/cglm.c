#include "blends.h"

#include <cglm/cglm.h>

typedef struct joint {
    vec3 translation;
    versor rotation;
    vec3 scale;
} joint;

static inline void blend(joint *a, joint *b, float t, joint *out) {
    glm_vec3_lerp(a->translation, b->translation, t, out->translation);
    glm_quat_nlerp(a->rotation, b->rotation, t, out->rotation);
    glm_vec3_lerp(a->scale, b->scale, t, out->scale);
}

static inline void add(joint *base, joint *layer, float t, joint *out) {
    versor turn;
    vec3 move, grow;
    glm_vec3_scale(layer->translation, t, move);
    glm_vec3_add(base->translation, move, out->translation);
    glm_quat_nlerp(GLM_QUAT_IDENTITY, layer->rotation, t, turn);
    glm_quat_mul(base->rotation, turn, out->rotation);
    glm_vec3_lerp(GLM_VEC3_ONE, layer->scale, t, grow);
    glm_vec3_mul(base->scale, grow, out->scale);
}

static inline void difference(joint *pose, joint *reference, joint *out) {
    versor back;
    glm_vec3_sub(pose->translation, reference->translation, out->translation);
    glm_quat_conjugate(reference->rotation, back);
    glm_quat_mul(back, pose->rotation, out->rotation);
    glm_vec3_div(pose->scale, reference->scale, out->scale);
}

CHAINED_BLEND(quat_slerp, versor, glm_quat_slerp(*a, *b, t, *out))
CHAINED_BLEND(quat_nlerp, versor, glm_quat_nlerp(*a, *b, t, *out))
BLEND(trs_blend, joint, blend(a, b, t, out))
BLEND(trs_add, joint, add(a, b, t, out))
PAIRWISE(trs_difference, joint, joint, joint, difference(a, b, out))
