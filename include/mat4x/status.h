/** @file
 * How a call reports a bad argument. */
#ifndef M4X_STATUS_H
#define M4X_STATUS_H

#include "detail/compiler.h"

M4X_BEGIN_C

/** A call that returns anything but M4X_OK has written nothing. */
typedef enum m4x_status {
    M4X_OK = 0,                     /**< Success. */
    M4X_ERROR_NULL_POINTER = 1,     /**< A pointer is null and the count is not 0. */
    M4X_ERROR_STRIDE_TOO_SMALL = 2, /**< A stride is neither 0 nor as large as an element. */
    M4X_ERROR_MISALIGNED = 3,       /**< A pointer or stride is no multiple of the scalar's size. */
    M4X_ERROR_SIZE_OVERFLOW = 4,    /**< An array would not fit in the address space. */
    M4X_ERROR_IN_PLACE_STRIDES = 5, /**< The output is the input, but with a wider stride. */
    M4X_ERROR_INDEX_OUT_OF_RANGE = 6,  /**< An index list points past its array. */
    M4X_ERROR_PARENT_OUT_OF_RANGE = 7, /**< A parent is neither -1 nor before its child. */
    M4X_ERROR_JOINT_OUT_OF_RANGE = 8,  /**< A weighted joint is past the end of the palette. */
    M4X_ERROR_INFLUENCE_COUNT = 9,     /**< The influences per vertex are not 1 to 8. */
    M4X_ERROR_LEADING_DIMENSION = 10,  /**< A leading dimension is less than its rows. */
    M4X_ERROR_UNKNOWN_ENUM = 11        /**< An enum argument has none of its values. */
} m4x_status;

/** A sentence that explains `status`, in static storage. Never null, even for an unknown value. */
M4X_API const char *m4x_status_string(m4x_status status);

M4X_END_C

#endif
