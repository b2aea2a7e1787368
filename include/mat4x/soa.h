#ifndef M4X_SOA_H
#define M4X_SOA_H
#endif
