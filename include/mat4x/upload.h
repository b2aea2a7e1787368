#ifndef M4X_UPLOAD_H
#define M4X_UPLOAD_H
#endif
