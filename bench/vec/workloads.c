#include "../harness/workload.h"

static void make_vec2(void *item, rng *r) {
    random_unit(item, 2, r);
    ((m4x_vec2 *)item)->x *= 100;
}
static void make_unit2(void *item, rng *r) { random_unit(item, 2, r); }
static void make_unit3(void *item, rng *r) { random_unit(item, 3, r); }
static void make_unit4(void *item, rng *r) { random_unit(item, 4, r); }

/* Over half of the pairs are equal, and the others may differ in any component. */
static void random_alike(float *v, uint32_t size, rng *r) {
    const uint32_t odd_one = random_below(r, 4 * size);
    for (uint32_t i = 0; i < size; i++) {
        v[i] = i == odd_one ? 2 : 1;
    }
}
static void make_alike2(void *item, rng *r) { random_alike(item, 2, r); }
static void make_alike3(void *item, rng *r) { random_alike(item, 3, r); }
static void make_alike4(void *item, rng *r) { random_alike(item, 4, r); }

#define CHECKED 0.7
#define VECS(n) MANY(m4x_vec##n, make_vec##n)
#define UNITS(n) MANY(m4x_vec##n, make_unit##n)
#define ALIKE(n) MANY(m4x_vec##n, make_alike##n)

#define ROW(n, name, Out, aim, ...)                                                         \
    WORKLOAD_NAMED(vec##n##_##name, "vec" #n "_" #name, NULL, "m4x_vec" #n "_" #name, NULL, \
                   sizeof(Out), .in = {__VA_ARGS__}, .single_target = (aim))
#define CHAINED(n, name, aim)                                                  \
    WORKLOAD_NAMED(vec##n##_##name##_chain, "vec" #n "_" #name "_chain", NULL, \
                   "m4x_vec" #n "_" #name, "chain", sizeof(m4x_vec##n),        \
                   .in = {UNITS(n), UNITS(n)}, .single_target = (aim))

/* clang-format off */
#define EVERYDAY(n, V) \
    ROW(n, add, V, 1, VECS(n), VECS(n)) \
    ROW(n, sub, V, 1, VECS(n), VECS(n)) \
    ROW(n, mul, V, 1, VECS(n), VECS(n)) \
    ROW(n, div, V, 1, VECS(n), VECS(n)) \
    ROW(n, scale, V, 1, VECS(n)) \
    ROW(n, add_scaled, V, 1, VECS(n), VECS(n)) \
    ROW(n, negate, V, 1, VECS(n)) \
    ROW(n, abs, V, 1, VECS(n)) \
    ROW(n, min, V, 1, VECS(n), VECS(n)) \
    ROW(n, max, V, 1, VECS(n), VECS(n)) \
    ROW(n, clamp, V, 1, VECS(n)) \
    ROW(n, lerp, V, 1, VECS(n), VECS(n)) \
    ROW(n, dot, float, 1, VECS(n), VECS(n)) \
    ROW(n, length_squared, float, 1, VECS(n)) \
    ROW(n, length, float, CHECKED, VECS(n)) \
    ROW(n, distance_squared, float, 1, VECS(n), VECS(n)) \
    ROW(n, distance, float, CHECKED, VECS(n), VECS(n)) \
    ROW(n, normalize, V, CHECKED, VECS(n)) \
    WORKLOAD_NAMED(vec##n##_approx_equal, "vec" #n "_approx_equal", NULL, "m4x_vec" #n "_approx_equal", NULL, \
                   sizeof(int), INTEGERS, .in = {ALIKE(n), ALIKE(n)}) \
    CHAINED(n, add_scaled, 1) \
    CHAINED(n, min, 1) \
    CHAINED(n, lerp, 1) \
    CHAINED(n, normalize, CHECKED)

EVERYDAY(2, m4x_vec2)
EVERYDAY(3, m4x_vec3)
EVERYDAY(4, m4x_vec4)
ROW(3, reflect, m4x_vec3, 1, VECS(3), UNITS(3))
ROW(4, reflect, m4x_vec4, 1, VECS(4), UNITS(4))
ROW(3, cross, m4x_vec3, 1, VECS(3), VECS(3))
ROW(3, project, m4x_vec3, CHECKED, VECS(3), VECS(3))
ROW(3, refract, m4x_vec3, 1, UNITS(3), UNITS(3))
ROW(3, perpendicular, m4x_vec3, CHECKED, VECS(3))
ROW(3, angle, float, CHECKED, VECS(3), VECS(3))
CHAINED(3, reflect, 1)
/* clang-format on */
