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
    case M4X_ERROR_INDEX_OUT_OF_RANGE:
        return "an index in the index list is past the end of the array that it selects from";
    case M4X_ERROR_PARENT_OUT_OF_RANGE:
        return "a parent index is neither -1 nor below the index of its child";
    case M4X_ERROR_JOINT_OUT_OF_RANGE:
        return "a joint index with a nonzero weight is past the end of the palette";
    case M4X_ERROR_INFLUENCE_COUNT:
        return "the number of influences per vertex is not from 1 to 8";
    case M4X_ERROR_LEADING_DIMENSION:
        return "a leading dimension is smaller than its matrix's number of rows";
    case M4X_ERROR_UNKNOWN_ENUM:
        return "a format or operation argument is not one of its enum's values";
    }
    return "unknown status";
}
