#ifndef M4X_VEC_H
#define M4X_VEC_H
#endif
