#ifndef M4X_SRC_ENTRY_POSE_H
#define M4X_SRC_ENTRY_POSE_H

typedef struct m4x_pose_kernels {
    char none_yet;
} m4x_pose_kernels;

#endif
