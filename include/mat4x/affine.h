#ifndef M4X_AFFINE_H
#define M4X_AFFINE_H
#endif
