#ifndef M4X_TRANSFORM_H
#define M4X_TRANSFORM_H
#endif
