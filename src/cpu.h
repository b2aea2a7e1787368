/* What this CPU and operating system can run. */
#ifndef M4X_SRC_CPU_H
#define M4X_SRC_CPU_H

/* The highest M4X_ISA_ value that is safe here. */
int m4x_cpu_isa(void);

#endif
