#ifndef M4X_BOUNDS_H
#define M4X_BOUNDS_H
#endif
