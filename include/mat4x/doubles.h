#ifndef M4X_DOUBLES_H
#define M4X_DOUBLES_H
#endif
