#ifndef M4X_HIERARCHY_H
#define M4X_HIERARCHY_H
#endif
