#ifndef M4X_SKIN_H
#define M4X_SKIN_H
#endif
