#ifndef M4X_CAMERA_H
#define M4X_CAMERA_H
#endif
