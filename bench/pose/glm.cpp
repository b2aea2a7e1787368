#include "blends.h"

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_aligned.hpp>

using glm::packed_vec3;
using glm::quat;
using packed_quat = glm::qua<float, glm::packed_highp>;

namespace {

struct joint {
    packed_vec3 translation;
    packed_quat rotation;
    packed_vec3 scale;
};

template <typename Quat> inline Quat nlerp(const Quat &a, const Quat &b, float t) {
    return glm::normalize(a * (1 - t) + b * std::copysign(t, glm::dot(a, b)));
}

inline joint blend(const joint &a, const joint &b, float t) {
    return {glm::mix(a.translation, b.translation, t), nlerp(a.rotation, b.rotation, t),
            glm::mix(a.scale, b.scale, t)};
}

inline joint add(const joint &base, const joint &layer, float t) {
    return {base.translation + layer.translation * t,
            base.rotation * nlerp(packed_quat(1, 0, 0, 0), layer.rotation, t),
            base.scale * glm::mix(packed_vec3(1), layer.scale, t)};
}

} // namespace

CHAINED_BLEND(quat_slerp, quat, *out = glm::slerp(*a, *b, t))
CHAINED_BLEND(quat_nlerp, quat, *out = nlerp(*a, *b, t))
BLEND(trs_blend, joint, *out = blend(*a, *b, t))
BLEND(trs_add, joint, *out = add(*a, *b, t))
