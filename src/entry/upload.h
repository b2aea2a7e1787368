#ifndef M4X_SRC_ENTRY_UPLOAD_H
#define M4X_SRC_ENTRY_UPLOAD_H

typedef struct m4x_upload_kernels {
    char none_yet;
} m4x_upload_kernels;

#endif
