#ifndef M4X_GPU_H
#define M4X_GPU_H
#endif
