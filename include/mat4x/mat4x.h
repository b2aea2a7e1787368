/** @file
 * All of mat4x. docs/conventions.md has the rules that every function follows. */
#ifndef M4X_MAT4X_H
#define M4X_MAT4X_H

#include "alloc.h"
#include "backend.h"
#include "mat4.h"
#include "mat4_array.h"
#include "status.h"
#include "types.h"

#endif
