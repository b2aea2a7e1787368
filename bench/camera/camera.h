/* The arguments of every camera call, in types that all contestants can read. Each call gets a
 * camera of its own, so that no work moves out of the loop. */
#ifndef BENCH_CAMERA_CAMERA_H
#define BENCH_CAMERA_CAMERA_H

#include "../harness/entry.h"

typedef struct __attribute__((aligned(16))) camera {
    float view[4][4], projection[4][4], viewport[4];
    float eye[3], target[3], up[3], window[3], point[3], jitter[2];
    float fov_y, aspect, left, right, bottom, top, z_near, z_far;
} camera;

#define LENS a->fov_y, a->aspect, a->z_near, a->z_far
#define EDGES a->left, a->right, a->bottom, a->top, a->z_near, a->z_far

#endif
