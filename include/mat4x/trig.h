#ifndef M4X_TRIG_H
#define M4X_TRIG_H
#endif
