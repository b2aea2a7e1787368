#include "peer.h"

#include <glm/gtc/type_ptr.hpp>
#include <glm/gtx/euler_angles.hpp>
#include <glm/gtx/norm.hpp>
#include <glm/gtx/projection.hpp>
#include <glm/gtx/quaternion.hpp>

#define COMPARE(ours, theirs, tolerance)          \
    do {                                          \
        const auto theirs_ = (theirs);            \
        ASSERT_AGREES(ours, &theirs_, tolerance); \
    } while (0)

/* Theirs is negated if it is the other quaternion of the same rotation. */
#define COMPARE_ROTATION(ours, theirs, tolerance) \
    COMPARE(ours, glm::dot(to_glm(ours), theirs) < 0 ? -(theirs) : (theirs), tolerance)

static glm::vec3 to_glm(m4x_vec3 v) { return {v.x, v.y, v.z}; }
static glm::quat to_glm(m4x_quat q) { return {q.w, q.x, q.y, q.z}; }

template <typename Unit> static Unit random_unit(rng *r) {
    float floats[4];
    Unit unit;
    random_unit(floats, sizeof unit / sizeof(float), r);
    memcpy(&unit, floats, sizeof unit);
    return unit;
}

Test(glm, vectors) {
    rng r = {6};
    for (int trial = 0; trial < TRIALS; trial++) {
        const m4x_vec3 a = random_unit<m4x_vec3>(&r), b = random_unit<m4x_vec3>(&r);
        const m4x_vec3 low = {-0.5f, -0.2f, 0}, high = {0.1f, 0.4f, 0.9f};
        const glm::vec3 p = to_glm(a), q = to_glm(b);
        const float t = random_between(&r, 0, 0.9f);
        COMPARE(m4x_vec3_add_scaled(a, b, t), p + q * t, 1e-6);
        COMPARE(m4x_vec3_clamp(a, low, high), glm::clamp(p, to_glm(low), to_glm(high)), 0);
        COMPARE(m4x_vec3_lerp(a, b, t), glm::mix(p, q, t), 1e-6);
        COMPARE(m4x_vec3_dot(a, b), glm::dot(p, q), 1e-6);
        COMPARE(m4x_vec3_cross(a, b), glm::cross(p, q), 1e-6);
        COMPARE(m4x_vec3_distance(a, b), glm::distance(p, q), 1e-6);
        COMPARE(m4x_vec3_distance_squared(a, b), glm::distance2(p, q), 1e-6);
        COMPARE(m4x_vec3_normalize(m4x_vec3_add(a, b)), glm::normalize(p + q), 1e-6);
        COMPARE(m4x_vec3_project(a, b), glm::proj(p, q), 1e-6);
        COMPARE(m4x_vec3_reflect(a, b), glm::reflect(p, q), 1e-6);
        COMPARE(m4x_vec3_refract(a, b, t), glm::refract(p, q, t), 2e-6);
        COMPARE(m4x_radians(t), glm::radians(t), 0);
        COMPARE(m4x_degrees(t), glm::degrees(t), 0);
    }
}

Test(glm, quaternions) {
    rng r = {7};
    for (int trial = 0; trial < TRIALS; trial++) {
        const m4x_quat a = random_unit<m4x_quat>(&r), b = random_unit<m4x_quat>(&r);
        const m4x_vec3 u = random_unit<m4x_vec3>(&r), v = random_unit<m4x_vec3>(&r);
        const m4x_mat4 m = random_rotation(&r);
        const glm::quat p = to_glm(a), q = to_glm(b), short_way = p.w < 0 ? -p : p;
        const float t = random_between(&r, -1, 2);
        m4x_vec3 axis;
        COMPARE(m4x_quat_mul(a, b), p * q, 1e-6);
        COMPARE(m4x_quat_inverse(a), glm::inverse(p), 1e-6);
        COMPARE(m4x_quat_dot(a, b), glm::dot(p, q), 1e-6);
        COMPARE(m4x_quat_rotate(a, v), p * to_glm(v), 1e-6);
        COMPARE(m4x_quat_slerp(a, b, t), glm::slerp(p, q, t), 1e-5);
        COMPARE(m4x_quat_between(u, v), glm::rotation(to_glm(u), to_glm(v)), 1e-3);
        COMPARE(m4x_quat_from_axis_angle(u, 3 * t), glm::angleAxis(3 * t, to_glm(u)), 1e-6);
        COMPARE(m4x_quat_to_axis_angle(&axis, a), glm::angle(short_way), 1e-5);
        COMPARE(axis, glm::axis(short_way), 1e-5);
        COMPARE(m4x_mat4_from_quat(a), glm::mat4_cast(p), 1e-6);
        COMPARE_ROTATION(m4x_quat_from_mat4_unchecked(m), glm::quat_cast(glm::make_mat4(m.m)),
                         1e-6);
        COMPARE_ROTATION(m4x_quat_look(u, v), glm::quatLookAt(to_glm(u), to_glm(v)), 1e-4);
        COMPARE(m4x_quat_from_euler(u, M4X_EULER_ZYX), glm::quat(to_glm(u)), 1e-6);
        COMPARE(m4x_quat_to_euler(a, M4X_EULER_ZYX), glm::eulerAngles(p), 1e-4);
        COMPARE(m4x_mat4_from_quat(m4x_quat_from_euler(u, M4X_EULER_YXZ)),
                glm::yawPitchRoll(u.y, u.x, u.z), 1e-6);
    }
}
