#ifndef M4X_QUAT_H
#define M4X_QUAT_H
#endif
