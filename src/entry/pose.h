/* The kernels behind mat4x/pose.h. */
#ifndef M4X_SRC_ENTRY_POSE_H
#define M4X_SRC_ENTRY_POSE_H

#include <mat4x/types.h>

/* Item i has the weight `each[i]`, or `all` if `each` is null. */
typedef void m4x_blend_kernel(float *out, const float *a, const float *b, const float *each,
                              float all, size_t count);

typedef struct m4x_pose_kernels {
    m4x_blend_kernel *slerp, *nlerp, *blend, *add;
} m4x_pose_kernels;

#endif
