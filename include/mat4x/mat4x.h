/** @file
 * All of mat4x. docs/conventions.md has the rules that every function follows. */
#ifndef M4X_MAT4X_H
#define M4X_MAT4X_H

#include "affine.h"
#include "alloc.h"
#include "backend.h"
#include "bounds.h"
#include "camera.h"
#include "doubles.h"
#include "gemm.h"
#include "gpu.h"
#include "hierarchy.h"
#include "mat4.h"
#include "mat4_array.h"
#include "pose.h"
#include "quat.h"
#include "skin.h"
#include "soa.h"
#include "status.h"
#include "transform.h"
#include "trig.h"
#include "types.h"
#include "upload.h"
#include "vec.h"

#endif
