#include "library.h"

#include <mat4x/status.h>

const char *m4x_status_string(m4x_status status) {
    switch (status) {
    case M4X_OK:
        return "success";
    case M4X_ERROR_NULL_POINTER:
        return "a pointer is null, but the count is not 0";
    case M4X_ERROR_STRIDE_TOO_SMALL:
        return "a stride is smaller than one element (strides are in bytes, and 0 means packed)";
    case M4X_ERROR_MISALIGNED:
        return "a pointer or stride is not a multiple of the size of its scalar type";
    case M4X_ERROR_SIZE_OVERFLOW:
        return "an array would not fit in the address space (is a count or stride negative?)";
    case M4X_ERROR_IN_PLACE_STRIDES:
        return "the output is the input with a wider stride, so it would overwrite unread elements";
    }
    return "unknown status";
}
