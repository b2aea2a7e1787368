#ifndef M4X_POSE_H
#define M4X_POSE_H
#endif
