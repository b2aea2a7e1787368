#include "../harness/workload.h"

static void make_angle(void *item, rng *r) { *(float *)item = random_between(r, -6.3f, 6.3f); }
static void make_cosine(void *item, rng *r) { *(float *)item = random_between(r, -1, 1); }

#define ANGLES MANY(float, make_angle)
#define COSINES MANY(float, make_cosine)

/* clang-format off */
WORKLOAD("sin", NULL, "m4x_sin", NULL, sizeof(float), .in = {ANGLES})
/* Too many for a branch predictor to learn. */
WORKLOAD("sin", NULL, "m4x_sin", "64K", sizeof(float), .in = {ANGLES}, .count = 65521)
WORKLOAD("cos", NULL, "m4x_cos", NULL, sizeof(float), .in = {ANGLES})
WORKLOAD("sincos", NULL, "m4x_sincos", NULL, 2 * sizeof(float), .in = {ANGLES})
WORKLOAD("tan", NULL, "m4x_tan", NULL, sizeof(float), .in = {ANGLES})
WORKLOAD("asin", NULL, "m4x_asin", NULL, sizeof(float), .in = {COSINES})
WORKLOAD("acos", NULL, "m4x_acos", NULL, sizeof(float), .in = {COSINES})
WORKLOAD("atan2", NULL, "m4x_atan2", NULL, sizeof(float), .in = {COSINES, COSINES})
WORKLOAD("radians", NULL, "m4x_radians", NULL, sizeof(float), .in = {ANGLES})
WORKLOAD("degrees", NULL, "m4x_degrees", NULL, sizeof(float), .in = {ANGLES})

WORKLOAD("sin_chain", NULL, "m4x_sin", "chain", sizeof(float), .in = {COSINES, ANGLES})
WORKLOAD("acos_chain", NULL, "m4x_acos", "chain", sizeof(float), .in = {COSINES, COSINES})
WORKLOAD("atan2_chain", NULL, "m4x_atan2", "chain", sizeof(float), .in = {COSINES, ANGLES})
/* clang-format on */
